"""The prime factors of a number of states, which is small enough for trial division."""


def prime_factors(number: int) -> list[int]:
    """In rising order, each as often as it divides `number`."""
    factors = []
    for divisor in range(2, number + 1):
        while number % divisor == 0:
            number //= divisor
            factors.append(divisor)
    return factors


def is_prime(number: int) -> bool:
    return prime_factors(number) == [number]
