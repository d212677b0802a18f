"""Ways in which programs and language models write a solution. All are model-written."""

from torreluz import hanoi

ROLES = ("origen", "auxiliar", "destino")

# A template for one move, and the names of the pegs. {n} is the step, {d} the disc.
STYLES = [
    *(
        (template, "ABC")
        for template in [
            "Move disk {d} from {s} to {t}",
            "MOVE DISK {d} FROM {s} TO {t}",
            "move disc {d} from {s} to {t}.",
            "Move disk {d} from source {s} to destination {t}",
            "Move disk {d} from source rod {s} to destination rod {t}",
            "Move disk {d} from tower '{s}' to tower '{t}'",
            "Move disk #{d} from Peg_{s} to Peg_{t}",
            "Move disk no. {d} from peg{s} to peg{t}",
            "Moving ring {d} from pole {s} onto pole {t}",
            "Disk {d} moved from {s} to {t}",
            "Disk {d} is moved from stack {s} to stack {t}!",
            "Disk {d}: {s} -> {t}",
            "Disk {d} : {s} ==> {t}",
            "Disk {d}: {s}-{t}",
            "disk{d} {s}>{t}",
            "D{d}: {s}→{t}",
            "Move disk {d} to {t} from {s}",
            "Move disk {d} to {t}",
            "Move disk {d} from {s} -> {t}",
            "Move disk {d} from {s} to {t} using the other peg",
            "Move the top disk from {s} to {t}",
            "Move top disk of {s} to {t}",
            "Move a disk from {s} to {t}",
            "Move 1 disk from {s} to {t}",
            "Move one disk from {s} to {t}",
            "moving disk from {s} to {t}",
            "Take disk {d} from {s} and put it on {t}",
            "Pick up disk {d} from rod {s} and place it on rod {t}",
            "The monk teleports slab {d} from {s} to {t}",
            "Relocate puck from {s} to {t}",
            "Move {s} to {t}",
            "Move {s} -> {t}",
            "Move from {s} to {t}",
            "From {s} to {t}",
            "Move disk [{d}] from [{s}] to [{t}]",
            "Move disk <{d}> from <{s}> to <{t}>",
            "[{n}] Move disk {d}: [{s}] -> [{t}]",
            "('Move disk', {d}, 'from', '{s}', 'to', '{t}')",
            "{s} to {t}",
            "{s} --> {t}",
            "{s}=>{t}",
            "{s} ➡️ {t}",
            "{t} <- {s}",
            "{s}-{t}",
            "{s} - {t}",
            "{s},{t}",
            "{s};{t}",
            "{s}\t{t}",
            "{s}{t}",
            "({s}, {t})",
            "('{s}', '{t}')",
            "[{s}{t}]",
            "[{s}, {t}]",
            "({d}, '{s}', '{t}')",
            "{d} {s} {t}",
            "{s} {t} {d}",
            "{d}{s}{t}",
            "{d},{s},{t}",
            "{d}: {s} -> {t}",
            "{d} {s}->{t}",
            "{s} -> {t} (disk {d})",
            "{s} --{d}--> {t}",
            "move({d}, {s}, {t})",
            "move({s},{t}).",
            "Move(disk={d}, from='{s}', to='{t}')",
            "(move d{d} {s} {t})",
            "from: {s}, to: {t}",
            "disk={d} from={s} to={t}",
            "Source: {s} Destination: {t}",
            '{{"disk": {d}, "from": "{s}", "to": "{t}"}}',
            '{{"to": "{t}", "from": "{s}", "disk": {d}}}',
            '{{"step": {n}, "disc": {d}, "source": "{s}", "target": "{t}"}}',
            "{{'from_peg': '{s}', 'to_peg': '{t}'}}",
            "{n}. Move disk {d} from {s} to {t}",
            "{n}) {s} -> {t}",
            "{n}: {s} -> {t}",
            "{n} {s} {t}",
            "{n} - {s} -> {t}",
            "{n}.- Mover disco {d} de {s} a {t}",
            "{n},{d},{s},{t}",
            "{n:>4}  Move disk {d} from {s} to {t}",
            "{n:03}: {s}{t}",
            "[{n}] {s} {t}",
            "({n}) {s} -> {t}",
            "#{n} Move disk {d} from {s} to {t}",
            "Move {n}: {s} -> {t}",
            "Move {n}: disk {d} from {s} to {t}",
            "Move #{n}: Disk {d} from {s} to {t}",
            "Step {n}/15 - move disk {d} from {s} to {t}",
            "Step {n} Move disk {d} from {s} to {t}",
            "[INFO] 12:00:01 Move disk {d} from {s} to {t}",
            "2024-05-01 12:00:01,123 INFO: Move disk {d} from {s} to {t}",
            "Move disk {d} from {s} to {t} (move {n})",
            "Move disk {d} from {s} to {t}  # step {n}",
            "Move disk {d} from {s} to {t} ({s} -> {t})",
            "\x1b[32mMove disk {d}\x1b[0m from {s} to {t}",
            "- Move disk {d} from {s} to {t}",
            "* **Move** disk **{d}** from **{s}** to **{t}**",
            "{n}. **Disk {d}**: `{s} → {t}`",
            "**Step {n}:** Move disk {d} from peg {s} to peg {t}.",
            "### Move {n}: disk {d} from {s} to {t}",
            "{n}. ${s} \\to {t}$",
            "{n}. \\( {s} \\rightarrow {t} \\)",
            "\\text{{Move disk }} {d} \\text{{ from }} {s} \\text{{ to }} {t} \\\\",
            "\\item ${s} \\xrightarrow{{{d}}} {t}$",
            "\\boxed{{{s} \\to {t}}}",
            "<li>Move disk {d} from {s} to {t}</li>",
            "{s} -&gt; {t}<br>",
            "| {n} | {s} → {t} |",
            "| {n} | {d} | {s} → {t} |",
            "| {n} | Move disk {d} from {s} to {t} |",
            "Mover disco {d} de {s} a {t}",
            "MOVER DISCO {d} DE {s} A {t}",
            "Mueve el disco {d} desde la torre {s} hasta la torre {t}",
            "Se mueve el disco nº {d} del poste {s} al poste {t}",
            "Muevo la ficha {d} de la varilla {s} a la varilla {t}",
            "Pasar el anillo {d} de la aguja {s} hacia la aguja {t}",
            "Trasladando rosquilla {d} del eje {s} al eje {t}",
            "Mover a {t} el disco {d} desde {s}",
            "Llevar el disco {d} a la torre {t} desde la torre {s}",
            "Saca el disco {d} de {s} y ponlo en {t}",
            "De {s} a {t}",
            "{s} a {t}",
            "Disco {d}: {s} a {t}",
            "Disco {d} de {s} -> {t}",
            "Mover de la torre {s} a la {t}",
            "Mover el disco superior de {s} a {t}",
            "Mover disco de tamaño {d} de {s} a {t}",
            "Paso {n}: mover disco {d} de {s} a {t}",
            "[{n}/7] Disk {d}: {s} to {t}",
            "Move {n} of 7: {s} -> {t}",
            "Movimiento {n}: disco {d} de {s} a {t}",
            "Movimiento nº {n}: {s} -> {t}",
            "Movimiento {n} - Disco {d} desde {s} hacia {t}",
            "Disco: {d} Origen: {s} Destino: {t}",
            "Disco {d}, desde: {s}, hasta: {t}",
        ]
    ),
    *(
        (template, names)
        for names in ("abc", "123", "012")
        for template in [
            "Move disk {d} from {s} to {t}",
            "Move {d} from peg {s} to peg {t}",
            "Move disk from {s} to {t}",
            "Move top disk from tower {s} to tower {t}",
            "mover disco {d} de {s} a {t}",
            "mover de {s} a {t}",
            "Disk {d}: {s} -> {t}",
            "{s} {t}",
            "{s}-{t}",
            "{s} to {t}",
            "{s} a {t}",
            "{d} {s} {t}",
            "{n}. {s} {t}",
            "{n}: {s} {t}",
            "{n}: {s}->{t}",
            "{n} - {s} -> {t}",
            "{n} {d} {s} {t}",
            "({s},{t})",
            "{n}. [{d}, {s}, {t}]",
            "{n}: [{s}, {t}]",
            '{{"disk": {d}, "from": {s}, "to": {t}}}',
        ]
    ),
    ("T{s} -> T{t}", "123"),
    ("Mover disco {d} de Torre{s} a Torre{t}", "123"),
    ("Move disk {d} from the {s} peg to the {t} peg", ("left", "middle", "right")),
    ("Move disk {d} from the {s} rod to the {t} rod", ("first", "second", "third")),
    ("Move disk {d} from {s} to {t}", ("Source", "Auxiliary", "Destination")),
    ("Move disk {d} from {s} peg to {t} peg", ("start", "middle", "end")),
    ("Move disk {d} from {s} to {t}", ("A (source)", "B (spare)", "C (target)")),
    ("Move disk {d} from {s} to {t}", ("source (A)", "spare (B)", "target (C)")),
    ("Move disk {d} from {s} to {t}", "SAD"),
    ("Move disk {d} from {s} to {t}", ("I", "II", "III")),
    ("{s} -> {t}", ("src", "tmp", "dst")),
    ("{s} -> {t}", "LMR"),
    ("{s}{t}", "LMR"),
    ("{s} {t}", "LCR"),
    ("{s} {t}", ("left", "center", "right")),
    ("{s} {t}", ROLES),
    ("{s} -> {t}", "OAD"),
    ("Mover disco {d} de {s} a {t}", "ICD"),
    ("Mover disco {d} de {s} a {t}", ("inicial", "auxiliar", "final")),
    ("Mover disco {d} de {s} a {t}", ("IZQUIERDA", "CENTRO", "DERECHA")),
    (
        "Mueve el disco {d} de la torre {s} a la torre {t}",
        ("de la izquierda", "del medio", "de la derecha"),
    ),
    ("Mueve el disco {d} de la {s} torre a la {t} torre", ("primera", "segunda", "tercera")),
    ("Mover disco {d} del {s} al {t}", ROLES),
]


def solution(discs):
    return list(hanoi.solve(hanoi.Puzzle.tower(discs)).moves)


def written(moves, template="Move disk {d} from {s} to {t}", names="ABC", first=1):
    """The lines of a list of moves."""
    return [
        template.format(n=step, d=disc, s=names[source], t=names[target])
        for step, (disc, source, target) in enumerate(moves, first)
    ]


MOVES = solution(3)
WRONG = [(1, 0, 1), (2, 0, 2), (1, 1, 2), (3, 0, 1)]


def block(
    template="Move disk {d} from {s} to {t}", moves=MOVES, names="ABC", first=1, between="\n"
):
    return between.join(written(moves, template, names, first))


PLAIN = block()
NUMBERED = block("{n}. Move disk {d} from {s} to {t}")
ARROWS = block("{s} → {t}", between=", ")
NESTED = str([list(move) for move in MOVES])
DRAFT = block(moves=WRONG)
NESTED_DRAFT = str([list(move) for move in WRONG])
SPANISH = block("Mover disco {d} de {s} a {t}")
POSITIONS = ["3,2,1//", "3,2//1", "3/2/1", "3/2,1/", "/2,1/3", "1/2/3", "1//3,2", "//3,2,1"]


def shown(template, positions=POSITIONS, step=1):
    """Each position, with its pegs as the lists {0}, {1}, {2} or the bare discs {a}, {b}, {c}."""
    for number, position in enumerate(positions):
        pegs = [[int(d) for d in peg.split(",") if d][::step] for peg in position.split("/")]
        bare = {name: " ".join(map(str, peg)) for name, peg in zip("abc", pegs, strict=True)}
        yield template.format(*pegs, n=number, **bare)


def interleaved(moves, template):
    first, *rest = shown(template)
    return "\n".join([first, *(f"{m}\n{p}" for m, p in zip(moves.split("\n"), rest, strict=True))])


def part(start, end, template="{n}. Move disk {d} from {s} to {t}", first=None):
    return block(template, MOVES[start:end], first=start + 1 if first is None else first)


BULLET = "- Move disk {d} from {s} to {t}"

# Whole texts whose answer is the shortest solution for three discs.
PROGRAMS = {
    "the tower moved": f"{SPANISH}\nLa torre se movió de A a C",
    "target first": "Target: A -> C\n" + block("{s} -> {t}"),
    "no line ends": block("Mover disco {d} de {s} a {t}", between=""),
    "no line ends, roles": block("Mover disco {d} de {s} a {t}", names=ROLES, between=""),
    "no spaces": block("Mover disco{d}de{s}a{t}", between=""),
    "no disc, numbered pegs": block("Mover disco de {s} a {t}", names="123"),
    "Prolog's list of words": block("[move,a,disc,from,{s},to,{t}]", names=("l", "m", "r")),
    "range in the prompt": "Discos (1-10): 3\n" + block("{s} -> {t}"),
    "a run for each n": "\n".join(f"n = {n}\n{block(moves=solution(n))}" for n in (2, 3, 4)),
    "prompt": f"Enter the number of disks: {PLAIN}\n",
    "prompt with input": f"Enter the number of disks: 3 {PLAIN}",
    "question": f"How many disks? {PLAIN}",
    "prompt without a colon": f"Dame el numero de discos {SPANISH}",
    "prompt before arrows": "Número de discos: " + block("{s} -> {t}"),
    "prompt before pairs": "Discos: " + block("{s} {t}"),
    "prompt before digits": "Enter n: " + block("{s} {t}", names="123"),
    "prompt before a step": "Ingrese n: " + block("{n}. Mover disco {d} de {s} a {t}"),
    "odd prompt": "Cantidad: " + block("mover disco {d} de {s} a {t}"),
    "banner": f"=== TOWER OF HANOI ===\nMoving 3 disks from A to C using B\n\n{PLAIN}\n\nDone!",
    "banner of a tower": f"Move the tower from A to C\n{PLAIN}",
    "banner of roles": f"Origen: A, Auxiliar: B, Destino: C\n{SPANISH}",
    "banner of two roles": f"Source: A, Destination: C\n{PLAIN}",
    "banner with an arrow": "Tower of Hanoi: A -> C\n" + block("{s} -> {t}"),
    "banner of solving": f"Solving from A to C\n{PLAIN}",
    "Spanish banner": f"*** Torres de Hanói ***\nResolviendo para 3 discos de A a C:\n{SPANISH}",
    "totals": f"{PLAIN}\nTotal moves: 7\nMinimum: 2^3 - 1 = 7\nTime: 0.0003 s",
    "Spanish totals": f"{SPANISH}\nSe realizaron 7 movimientos.\nTiempo de ejecución: 0,003 s",
    "totals after pairs": block("{s} {t}", names="123") + "\nTotal: 7\n0.002\n",
    "count after": block("{s} {t}", names="123") + "\n7",
    "both counts": "3\n7\n" + block("{s} {t}", names="123") + "\n",
    "shell": f"$ python hanoi.py 3\n{PLAIN}\n\nProcess finished with exit code 0\n",
    "Windows shell": f"C:\\ana> java Hanoi\n{SPANISH}\nPresione una tecla para continuar . . .",
    "dots": f"Solving...\n{PLAIN}\nPress any key to continue...",
    "a label after every move": block("Move disk {d} from {s} to {t}\nResult:\n[[3], [], []]"),
    "roles announced": f"Source peg: A\nTarget peg: C\nAuxiliary peg: B\n{PLAIN}",
    "blank lines": block(between="\n\n"),
    "ruled": block(between="\n-----------\n"),
    "steps apart": block("Movimiento {n}:\nMover disco {d} de {s} a {t}"),
    "counted as it goes": block("Move disk {d} from {s} to {t}\nMoves so far: {n}"),
    "lists between": interleaved(PLAIN, "[{0}, {1}, {2}]"),
    "labelled between": interleaved(block("{s} -> {t}"), "A: {0}  B: {1}  C: {2}"),
    "a line a peg between": interleaved(SPANISH, "Torre A: {0}\nTorre B: {1}\nTorre C: {2}\n"),
    "bare discs between": interleaved(PLAIN, "A: {a}\nB: {b}\nC: {c}"),
    "numbered pegs between": interleaved(block(names="123"), "1: {0}\n2: {1}\n3: {2}"),
    "drawn between": block(
        "Move disk {d} from {s} to {t}\n |  |  |\n 2  |  |\n 3  2  1\n=======\n A  B  C"
    ),
    "position beside": "\n".join(
        f"{move} -> {position}"
        for move, position in zip(
            PLAIN.split("\n"), shown("A: {0}, B: {1}, C: {2}", POSITIONS[1:]), strict=True
        )
    ),
    "several sizes": "".join(
        f"Solution for {n} disks:\n{block(moves=solution(n))}\n" for n in (2, 3, 4)
    ),
    "two methods": f"Recursive:\n{PLAIN}\n\nIterative:\n{PLAIN}",
    "discs from 0": block(moves=[(disc - 1, *pegs) for disc, *pegs in MOVES]),
    "steps from 0": block("{n}: {s} -> {t}", first=0),
    "one line of sentences": block(between=". ") + ".",
    "one line with no separator": block(between=" "),
    "one line of arrows": block("{s}->{t}", names="123", between=" "),
    "one line of pairs": block("{s} {t}", between=", "),
    "one line of letters": block("{s} {t}", between=" "),
    "one line of digits": block("{s} {t}", names="123", between=" "),
    "one line of digit pairs": block("{s}{t}", names="123", between=" "),
    "one line of commas": block("{s},{t}", names="123", between=" "),
    "one line of dashes": block("{s}-{t}", names="123", between=";"),
    "one line of brackets": block("[{s} {t}]", between=" "),
    "one numbered line": block("{n}. {s}→{t}", between=" "),
    "tuples": str([("ABC"[s], "ABC"[t]) for _, s, t in MOVES]),
    "Haskell": "[" + block("({s},{t})", names="123", between=",") + "]",
    "strings": str([f"{'ABC'[s]}->{'ABC'[t]}" for _, s, t in MOVES]),
    "short strings": str(["ABC"[s] + "ABC"[t] for _, s, t in MOVES]),
    "list of sentences": str(PLAIN.split("\n")),
    "lists from 1": str([[d, s + 1, t + 1] for d, s, t in MOVES]),
    "pairs from 0": str([[s, t] for _, s, t in MOVES]),
    "CSV": "step,disk,from,to\n" + block("{n},{d},{s},{t}"),
    "CSV, target first": "Destino;Origen;Disco\n" + block("{t};{s};{d}", names="123"),
    "CSV of two": "source,target\n" + block("{s},{t}"),
    "CSV of two, target first": "target,source\n" + block("{t},{s}"),
    "quoted CSV": '"disc","source","target"\n' + block('"{d}","{s}","{t}"'),
    "columns": "Paso   Disco   Desde   Hasta\n" + block("{n:<7}{d:<8}{s:<8}{t}"),
    "positions": "\n".join(POSITIONS),
    "positions without the start": "\n".join(shown("{0} {1} {2}", POSITIONS[1:])),
    "positions, top first": "\n".join(shown("({0}, {1}, {2})", step=-1)),
    "labelled positions": "\n".join(shown("Step {n}: A={0} B={1} C={2}")),
    "positions in a dictionary": "\n".join(shown("{{'A': {0}, 'B': {1}, 'C': {2}}}")),
    "positions, a line a peg": "\n".join(shown("A: {a}\nB: {b}\nC: {c}\n")),
    "positions between bars": "\n".join(shown("{a} | {b} | {c}")),
    "positions in one list": "[" + ", ".join(shown("[{0}, {1}, {2}]")) + "]",
}

REPLIES = {
    "goal as an arrow": f"Goal: A → C\n\n{PLAIN}",
    "said again in short": f"{NUMBERED}\n**In short:** {ARROWS}",
    **{
        f"phases, one headed {middle}": f"**Phase 1: Move 2 disks to B**\n"
        f"{block(moves=MOVES[:3])}\n{middle}\n{block(moves=MOVES[3:4])}\n"
        f"**Phase 3: Move 2 disks to C**\n{block(moves=MOVES[4:])}"
        for middle in ("**Phase 2: Move disk 3 from A to C**", "## Step 2: Move the big disk to C")
    },
    "chatty": f"Sure! To move 3 disks from A to C, we need 7 moves:\n\n{NUMBERED}\n\nThat's it!",
    "rules first": (
        "Rules:\n- Move one disk at a time.\n- Only the top disk may be moved from peg to peg."
        f"\n- Never move disk 2 from A to C if disk 1 is there.\n\n{NUMBERED}"
    ),
    "goal first": f"We need to move the largest disk from A to C, so B must help.\n{PLAIN}",
    "plan first": (
        "The idea:\n1. Move the top 2 disks from A to B.\n2. Move disk 3 from A to C.\n"
        f"3. Move the 2 disks from B to C.\n\nIn full:\n{NUMBERED}"
    ),
    "plan last": (
        f"{PLAIN}\n\nThis follows the usual recursion\n- Move n-1 disks from A to B\n"
        "- Move disk n from A to C\n- Move n-1 disks from B to C"
    ),
    "mention after": f"{PLAIN}\n\nThe key moment is when disk 3 goes from A to C.",
    "mention right after": f"{PLAIN}\nDisk 3 travels from A to C only once.",
    "mention of the cycle": f"{NUMBERED}\n\nNotice that disk 1 cycles A → C → B → A.",
    "explanation after": (
        f"```\n{PLAIN}\n```\n\n**Explanation:**\n- Move disk 1 from A to C to free disk 2.\n"
        "- Move disk 2 from A to B."
    ),
    "bullets after": f"{NUMBERED}\n\n- Disk 3 goes from A to C exactly once\n- Disk 2 goes twice",
    "verification after": f"{NUMBERED}\n\nLet me verify the first few:\n{part(0, 3)}\nAll legal.",
    "reasons": block("{n}. Move disk {d} from {s} to {t}. This frees the peg for what follows."),
    "reasons with discs": block(
        "{n}. Move disk {d} from {s} to {t} (now disk 9 could go from B to A)"
    ),
    "remarks between": f"{part(0, 3)}\nNow disk 3 is free to go from A to C.\n{part(3, 7)}",
    "states under each": block(
        "{n}. **Move disk {d} from {s} to {t}**\n   - A: [3, 2], B: [], C: [1]"
    ),
    "phases": (
        f"### Phase 1: move 2 disks from A to B\n{part(0, 3)}\n\n"
        f"### Phase 2: Move disk 3 from A to C\n{part(3, 4)}\n\n"
        f"### Phase 3: move 2 disks from B to C\n{part(4, 7)}"
    ),
    "phases that count afresh": (
        f"**Step 1: Move the top two disks to B**\n{part(0, 3)}\n\n"
        f"**Step 2: Move the largest disk**\n{part(3, 4, first=1)}\n\n"
        f"**Step 3: Move the two disks onto C**\n{part(4, 7, first=1)}"
    ),
    "nested plan": (
        f"1. Move 2 disks from A to B:\n{part(0, 3, '   ' + BULLET)}\n2. Move disk 3 from A to C.\n"
        f"3. Move 2 disks from B to C:\n{part(4, 7, '   ' + BULLET)}"
    ),
    "phases in fences": (
        f"First:\n```\n{part(0, 3, BULLET)}\n```\nThen:\n```\n{part(3, 4, BULLET)}\n```\n"
        f"Finally:\n```\n{part(4, 7, BULLET)}\n```"
    ),
    "paragraph": (
        "To move the tower from A to C, first move disk 1 from A to C, "
        "then move disk 2 from A to B. "
        "Next, move disk 1 from C to B. Now the largest is free, so move disk 3 from A to C. "
        "Then move disk 1 from B to A, disk 2 from B to C, and finally disk 1 from A to C. "
        "Note that disk 3 went from A to C only once."
    ),
    "draft": f"{DRAFT}\n\nWait, that's wrong. Let me start over.\n\n{PLAIN}",
    "labelled draft": f"Draft:\n{DRAFT}\n\nFinal:\n{PLAIN}",
    "rows with positions": block("- [{d}, {s}, {t}]: Peg 0: [3, 2], Peg 1: []", names="012"),
    "fenced draft": f"```\n{DRAFT}\n```\nHmm, that ends on B.\n{PLAIN}",
    "two fences": f"```\n{DRAFT}\n```\nor rather\n```text\n{PLAIN}\n```",
    "final draft": f"Answer:\n{DRAFT}\nOops, I made a mistake.\n{PLAIN}",
    "numbered drafts": block("{n}. {s} -> {t}", WRONG) + "\n\n" + block("{n}. {s} -> {t}"),
    "a few steps back": f"{part(0, 3)}\n4. Move disk 3 from A to B\nOops, no.\n{part(3, 7)}",
    "Spanish draft": f"{DRAFT}\nPerdón, me he equivocado.\n{SPANISH}\nEn total, 7 movimientos.",
    "drafts on one line": f"Try moves = {NESTED_DRAFT} ... no, odd count. So moves = {NESTED}",
    "two assignments": f"moves = {NESTED_DRAFT}\nmoves = {NESTED}",
    "final answer": f"{DRAFT}\n\n**Final Answer:** {ARROWS}",
    "final answer in a sentence": f"I tried {NESTED_DRAFT} at first. The answer is {NESTED}.",
    "respuesta final": f"{DRAFT}\n\nRespuesta final:\n{SPANISH}",
    "steps, then a list": f"{NUMBERED}\n\nIn the format you asked for:\n\nmoves = {NESTED}",
    "example after": f"moves = {NESTED}\n\nFor example, [1, 0, 2] moves disk 1 from 0 to 2.",
    "example before": f"Format: [[disk, from, to], ...], e.g. [[1, 0, 1], [2, 0, 2]]\n\n{NESTED}",
    "no shorter solution": f"{NUMBERED}\n\nThere is no solution with fewer moves.",
    "seems impossible": f"At first it seems impossible, but it is not.\n{PLAIN}",
    "think": f"<think>\n{DRAFT}\nThere is no solution.\n</think>\n{PLAIN}",
    "think, opened by the prompt": f"{DRAFT}\n</think>\n\n{PLAIN}",
    "answer tags": f"{DRAFT}\n<answer>\n{PLAIN}\n</answer>\nThen move disk 1 from C to A.",
    "tags named first": f"I will use <answer></answer> tags.\n<answer>{ARROWS}</answer>",
    "tags named last": f"<answer>{ARROWS}</answer>\nI put it in <answer> tags.",
    "count in tags": f"{NUMBERED}\n<answer>7</answer>",
    "boxed": f"{DRAFT}\n$$\\boxed{{{NESTED}}}$$",
    "boxed count": f"{NUMBERED}\n\nThe minimum is $\\boxed{{7}}$.",
    "boxed array": "\\[\n\\boxed{\n\\begin{aligned}\n"
    + block("&{n}.\\ {s} \\to {t} \\\\")
    + "\n\\end{aligned}\n}\n\\]",
    "LaTeX table": (
        "\\begin{array}{|c|c|c|}\n\\hline\n\\text{Disk} & \\text{From} & \\text{To} \\\\\n\\hline\n"
        + block("{d} & {s} & {t} \\\\")
        + "\n\\end{array}"
    ),
    "table": "| Step | Disk | From | To |\n|:--|---|---|---|\n"
    + block("| {n} | {d} | {s} | {t} |"),
    "table with positions": (
        "| # | From | To | Disk | A | B | C |\n|---|---|---|---|---|---|---|\n"
        "| 0 | - | - | - | 3,2,1 | | |\n"
        + block("| **{n}** | Peg {s} | Peg {t} | Disk {d} | 3 | 2 | 1 |")
    ),
    "table of arrows": "| Move | Disk | From → To |\n|---|---|---|\n"
    + block("| {n} | {d} | {s} → {t} |"),
    "JSON": f'{{"reasoning": "Move disk 3 from A to C last.", "moves": {NESTED}, "count": 7}}',
    "JSON text": '{"thought": "A -> B", "answer": "' + block("{s} -> {t}", between="\\n") + '"}',
    "JSON objects": (
        '```json\n{\n  "moves": [\n'
        + block(
            '    {{\n      "disk": {d},\n      "from": "{s}",\n      "to": "{t}"\n    }}',
            between=",\n",
        )
        + "\n  ]\n}\n```"
    ),
    "spread lists": "[\n"
    + block("  [\n    {d},\n    {s},\n    {t}\n  ]", names="012", between=",\n")
    + "\n]",
    "wrapped": "moves = " + NESTED[:30] + "\n" + NESTED[30:],
    "commented": "moves = [\n"
    + block("  # disk {d}: {s} to {t}\n  [{d}, {s}, {t}],  // A -> B", names="012")
    + "\n]",
    "explained rows": block("[{d}, {s}, {t}] - move disk {d} from peg {s} to peg {t}", names="012"),
    "code, then output": (
        "```python\ndef hanoi(n, source, target, spare):\n    if n:\n"
        "        # Move disk n from source to target\n        hanoi(n - 1, source, spare, target)\n"
        '        print(f"Move disk {n} from {source} to {target}")\n\n'
        'hanoi(3, "A", "C", "B")\n```\n'
        f"Output:\n```\n{PLAIN}\n```"
    ),
    "output, then code": (
        f"{PLAIN}\n\n```python\nmoves.append((source, target))\nsolve(3, 0, 2)\nsolve(2, 0, 1)\n```"
    ),
    "start and goal restated": f"Start: [[3, 2, 1], [], []]\nGoal: [[], [], [3, 2, 1]]\n{NESTED}",
    "pegs described": f"Pegs are numbered 0 to 2 from left to right.\nPeg 0: [3, 2, 1]\n{NESTED}",
}
