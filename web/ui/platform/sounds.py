"""The sounds of cards, made from noise on the spot so that there is nothing to download."""

import asyncio
import math
from functools import cache
from random import Random
from typing import Any, NamedTuple

from pyscript import window
from pyscript.ffi import to_js

from american_toad.controller.effects import Sound

_SCALE = (0, 2, 4, 7, 9)  # semitones. Any notes of it sound well together
_STEPS = 15  # after which a long run starts again from its lowest note
_LINGER = 3  # seconds of silence, after which the audio device is let go
_MOST = 40  # sounds for one move


class _Voice(NamedTuple):
    noise: int  # hertz, around which the card's noise is heard
    seconds: float
    note: int = 0  # hertz, of a soft note that rings on after it


_VOICES = {
    "draw": _Voice(3200, 0.09),
    "card": _Voice(1100, 0.06),
    "foundation": _Voice(1500, 0.05, 330),
    "refused": _Voice(220, 0.14),
    "won": _Voice(1500, 0.05, 392),
}
_timers: list[asyncio.TimerHandle] = []


def play(sound: Sound) -> None:
    audio, voice = _context(), _VOICES[sound.name]
    audio.resume()
    _suspend_after(len(sound.steps) * sound.gap / 1000 + _LINGER)
    spacing = math.ceil(len(sound.steps) / _MOST)
    for turn in range(0, len(sound.steps) if sound.gap else 1, spacing):
        start = audio.currentTime + turn * sound.gap / 1000
        octave, degree = divmod(sound.steps[turn] // spacing % _STEPS, len(_SCALE))
        rise = 2 ** (octave + _SCALE[degree] / 12)
        noise, band = audio.createBufferSource(), audio.createBiquadFilter()
        noise.buffer = _noise()
        band.type = "bandpass"
        band.frequency.value = voice.noise * rise**0.5
        _fade(noise, noise.connect(band), 0.5, start, voice.seconds)
        if voice.note:
            note = audio.createOscillator()
            note.frequency.value = voice.note * rise
            _fade(note, note, 0.05, start, 0.3)


def stop() -> None:
    if _output.cache_info().currsize:
        _output().disconnect()
        _output.cache_clear()
        _suspend_after(0)


def _suspend_after(seconds: float) -> None:
    """A context that runs keeps the device awake, and may hold up other apps' music."""
    while _timers:
        _timers.pop().cancel()
    _timers.append(asyncio.get_event_loop().call_later(seconds, _context().suspend))


def _fade(source: Any, last: Any, volume: float, start: float, seconds: float) -> None:
    level = _context().createGain()
    level.gain.setValueAtTime(volume, start)
    level.gain.exponentialRampToValueAtTime(0.001, start + seconds)
    last.connect(level).connect(_output())
    source.start(start)
    source.stop(start + seconds)


@cache
def _context() -> Any:
    return window.AudioContext.new()


@cache
def _output() -> Any:
    output = _context().createGain()
    output.connect(_context().destination)
    return output


@cache
def _noise() -> Any:
    rng, buffer = Random(0), _context().createBuffer(1, 4000, 24_000)
    buffer.getChannelData(0).set(to_js([rng.uniform(-1, 1) for _ in range(4000)]))
    return buffer
