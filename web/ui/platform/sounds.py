"""A few quiet notes, made on the spot so that there is nothing to download."""

from functools import cache
from typing import Any

from pyscript import window

# Each note is a pitch in hertz and a length in seconds.
_TUNES = {
    "card": [(190, 0.06)],
    "home": [(660, 0.16)],
    "refused": [(120, 0.12)],
    "won": [(523, 0.4), (659, 0.4), (784, 0.4), (1047, 0.9)],
}


def play(name: str) -> None:
    audio = _context()
    audio.resume()
    for beat, (pitch, length) in enumerate(_TUNES[name]):
        start = audio.currentTime + 0.13 * beat
        note, volume = audio.createOscillator(), audio.createGain()
        note.type, note.frequency.value = "triangle", pitch
        volume.gain.setValueAtTime(0.07, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + length)
        note.connect(volume).connect(audio.destination)
        note.start(start)
        note.stop(start + length)


@cache
def _context() -> Any:
    return window.AudioContext.new()
