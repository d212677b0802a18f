"""The vocabulary, by kind of token, spelt as `plain_words` leaves it.

English and Spanish are known well enough to read prose. Of other languages only a few words are
needed, since a program's sentence is learnt from its output: those that tell a source from a
target or a row from a column, name a peg, or hedge a step.
"""


def _kinds(**words: str) -> dict[str, str]:
    return {word: kind for kind, listed in words.items() for word in listed.split()}


def _numbered(*series: str) -> dict[str, int]:
    return {word: number for words in series for number, word in enumerate(words.split(), 1)}


NUMBERS = _numbered(
    "one two three four five six seven eight nine ten eleven twelve",
    "uno dos tres cuatro cinco seis siete ocho nueve diez",
)
ORDINALS = _numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth",
    "primera segunda tercera cuarta quinta sexta septima octava novena decima",
    "primero segundo tercero cuarto quinto sexto septimo octavo noveno decimo",
    "primer segundo tercer",
)
ROMAN = _numbered("i ii iii iv v")
REPEATS = _numbered("once twice thrice", "einmal zweimal dreimal")

COMMON = _kinds(
    _="the el la lo los las un una it its se we us let lets ll s you will shall just simply please "
    "carefully gently directly straight quickly safely also too top topmost upper superior arriba "
    "encima number num numero nro no. id over up down across named called ok okay valid legal done "
    "good great fine alright sure obviously easily slowly immediately already por favor vamos ya "
    "tambien directamente",
    y="and then next finally lastly now afterwards subsequently luego despues finalmente ahora "
    "entonces puis ensuite dann danach poi depois",
    K="step paso turn turno jugada iteration iteracion movement movimiento pulsacion",
    e="is are was be es son esta estan",
    b="because since so as which thus thereby hence freeing leaving making giving resulting "
    "completing where donde porque pues que dejando liberando",
    N="not t never cannot nunca no nicht jamais nao tidak не 不",
    H="or maybe perhaps possibly probably optionally optional alternatively either unless if "
    "except excepting actually rather mean sorry digo perdon but instead otherwise skip avoid omit "
    "ignore without until wrong illegal invalid mistake oops vice quiza quizas acaso opcional "
    "opcionalmente salvo excepto menos si evita ou oder oppure lub albo atau veya или 或 または "
    "또는 peut vielleicht talvez forse sauf ausser ❌ ✗ ↔ ⟷ ⇄ ⇔ ↛",
    U="same repeat undo redo reverse swap revert repite repetir deshaz deshacer intercambia mismo "
    "misma",
    M="need needs must should would could can may might want has have only exactly when whenever "
    "while after before note notice example total free allowed means meaning represents key enter "
    "always debemos debe puede hay queremos solo cuando nota ejemplo libre tecla siempre",
)

ROLES = _kinds(  # of a peg: source, target and spare
    r="source src origin start starting initial init begin beginning origen orig ori inicio ini "
    "inicial fuente salida partida origem origine depart quelle sorgente partenza bron asal awal "
    "kaynak zrodlo",
    s="target destination dest dst des tgt goal end ending final finish destino fin meta llegada "
    "objetivo arrivee cible ziel destinazione arrivo doel tujuan akhir hedef cel",
    x="aux auxiliary auxillary auxilary auxiliar spare helper help temp tmp temporary temporal "
    "buffer intermediate inter intermedio intermedia extra storage apoyo ayuda pivote pivot "
    "auxiliaire intermediaire hilf hilfe hilfsstab ablage ausiliario appoggio hulp bantu yardimci "
    "pomocniczy trabalho",
)
_PARAMETERS = _kinds(r="from source src", s="to target dest", x="with aux spare")  # as in fromPole
ROLES |= {stem + end: role for stem, role in _PARAMETERS.items() for end in ("peg", "rod", "pole")}
PLACES = _kinds(  # left, middle and right
    L="left leftmost izquierda izquierdo izq gauche links esquerda sinistra kiri sol 左",
    M="middle mid centre center central centro cen medio media milieu mitte meio tengah orta 中",
    R="right rightmost derecha derecho der dcha last ultima ultimo droite rechts direita destra "
    "kanan sag 右",
)
ROLE_INITIALS = "sad oad sat shd sht std sid iaf oaf iad sae otd"  # source, spare, target
SERIES = ("lmr", "lcr", "icd", "imd", "авс", "甲乙丙", ("alpha", "beta", "gamma"))  # from the left

MOVES = COMMON | _kinds(
    _="size tamano small smaller medium large larger big pequeno mediano grande mas red blue rojo "
    "azul",
    v="move mov mv shift transfer take put place bring carry slide lift pick drop send pass "
    "relocate return set stack mover muevo mueve mueva muevase movemos pasar pasa pase pasamos "
    "llevar lleva llevo lleve trasladar traslada traslado traslade desplazar desplaza transferir "
    "transfiere colocar coloca coloque colocalo poner pon ponga ponlo ponerlo sacar saca tomar "
    "toma coger coge quitar quita cambiar cambia saco pongo tomo quito coloco",
    V="moves moved moving shifted shifting transferred transferring placed placing goes go dropped "
    "carried moviendo movido movida movio movi pasando va",
    d="disc disk disco ring plate piece block card tile anillo anilla aro ficha pieza plato carta "
    "bloque rodaja argolla disque scheibe schijf диск cakram piringan krazek 盘 円盤 원반 원판",
    D="discs disks discos rings plates pieces cards anillos anillas aros fichas piezas cartas "
    "subtower subtorre all them both everything todos rest remaining resto nth puzzle sequence "
    "disques scheiben schijven dischi дисков диска tous alle tutti все 所有 全部 都 すべて 모든",
    g="peg rod pole tower stack post pillar needle spindle pin column pile stick position tube "
    "torre varilla poste palo aguja pila eje columna estaca barra clavija pilar varita vara "
    "posicion base soporte monton",
    f="from desde off",
    o="de del of",
    t="to towards toward onto into hacia hasta al para",
    i="on in en sobre",
    u="using via through usando utilizando mediante",
    U="back again twice times vuelta veces devuelve devuelvelo invierte",
    M="every each once stays remains sits rests waits lies holds keeps state cada queda sigue "
    "permanece estado",
    p=" ".join([*PLACES, "ii iii iv"]),
)
MOVES |= ROLES


def sizes(discs: int) -> dict[str, int]:
    """The disc that each word of size means, with 0 for the largest."""
    ends = {"smallest": 1, "menor": 1, "largest": 0, "biggest": 0, "mayor": 0}
    ends |= dict.fromkeys(("second smallest", "second-smallest"), 2)
    ends |= dict.fromkeys(("second largest", "second-largest"), discs - 1)
    few = _numbered("small medium", "pequeno mediano") | {"large": 0, "big": 0, "grande": 0}
    return ends | few | {"middle disc": 2, "middle disk": 2} if discs in (2, 3) else ends


DIRECTIONS = _kinds(
    f="from de desde del von vom van da dal dalla du depuis od z ze из с со от dari fra fran tu "
    "απο από من از 从 從 由",
    t="to onto a al hacia hasta vers sur au nach zu zum auf naar para ao alla sul na do на в к ke "
    "till til sang στο إلى به 到 至 往 向",
    F="から より 에서 부터 dan den tan ten rol bol से",
    T="へ に まで 으로 로 에 ye ya",
)
"""Before (f, t) or after (F, T) a source or a target, in a sentence that is being learnt."""

PRESSES = COMMON | _kinds(
    _="at on in of de del en al with light position tile square coordinates luz posicion celda haz "
    "again more otra nuevo 第",
    A="each cada",
    Z=" ".join(REPEATS),
    v="press click tap push hit toggle flip select pulsa pulse pulso pulsar pulsamos presiona "
    "presione presionar toca toco tocar toque aprieta apretar oprime oprimir clic turn rotate gira "
    "golpea",
    V="pressing pressed clicking",
    f="toggles toggling flips flipping affects affecting turns turning changes changing cambia "
    "cambian afecta apaga enciende",
    M="lit lights neighbours neighbors remaining still toggled flipped affected changed effect "
    "effects size corner index indexed encendida encendidas luces vecinas quedan siguen tamano "
    "queda none nothing nada ninguna ninguno",
    H="all every everything false todo todos todas",
    R="row rows line fila filas renglon linea ligne zeile reihe linha riga rij wiersz baris satir "
    "radek rad linia hang строка ряд рядок الصف 行 행",
    C="column columns col cols columna columnas colonne spalte coluna colonna kolom kolumna sutun "
    "sloupec kolumn coloana cột столбец стовпець العمود 列 열",
    B="button buttons boton botones cell cells casilla casillas switch vertex vertices vertice "
    "node nodes nodo nodos dial dials",
    X="time times vez veces count fois mal vezes volte keer kali razy kez раза 次 回 번",
    t="to through hasta",
)
