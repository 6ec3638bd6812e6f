"""A stand-in BBS: takes one call on loopback, runs one program for it, and takes the caller back.

Node cannot make a pty, or pass a socket on without changing its blocking mode, so this is Python.
Its argument is JSON (see host.ts). It reports on stdout, one JSON object to a line.
"""

import fcntl
import json
import os
import select
import signal
import socket
import struct
import subprocess
import sys
import termios
import time
import tty

LIFETIME_SECONDS = 120
# High enough that Node would let a child of the door inherit it.
HANDLE = 40

spec = json.loads(sys.argv[1])
line = spec["line"]


def report(**facts):
    print(json.dumps(facts), flush=True)


def listen(path=None):
    server = socket.socket(socket.AF_UNIX if path else socket.AF_INET)
    server.bind(path or ("127.0.0.1", 0))
    server.listen()
    server.settimeout(LIFETIME_SECONDS)
    return server


def open_pty():
    master, slave = os.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", spec.get("rows", 24), spec.get("columns", 80), 0, 0))
    if spec.get("raw"):
        tty.setraw(slave)
    return master, slave


def modes_of(descriptor):
    blocking = os.get_blocking(descriptor)
    return [blocking, termios.tcgetattr(descriptor) if os.isatty(descriptor) else None]


front_door = listen()
report(port=front_door.getsockname()[1])
caller = front_door.accept()[0]
caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

stdio = [subprocess.DEVNULL] * 3
from_door = to_door = None
lent = caller.fileno()
dial_in = None
target = ""
on_pty = line == "pty" or spec.get("alsoPty")
if on_pty:
    master, slave = open_pty()
    stdio = [slave] * 3
if line == "pty":
    from_door = to_door = master
    lent = slave
elif line == "pipes":
    (lent, to_door), (from_door, door_output) = os.pipe(), os.pipe()
    stdio = [lent, door_output, door_output]
elif line == "loopback-socket":
    inner = listen()
    near = socket.create_connection(inner.getsockname())
    from_door = to_door = inner.accept()[0].detach()
    lent = near.fileno()
elif line == "dial":
    dial_in = listen(spec.get("socketPath"))
    target = spec.get("socketPath") or str(dial_in.getsockname()[1])

os.dup2(lent if line == "loopback-socket" else caller.fileno(), HANDLE)
modes_before = modes_of(lent)
door = subprocess.Popen(
    [word.replace("{target}", target) for word in spec["command"]],
    stdin=stdio[0],
    stdout=stdio[1],
    stderr=stdio[2],
    env=spec.get("env"),
    cwd=spec.get("cwd"),
    pass_fds=[HANDLE] if spec.get("passHandle") else [],
    start_new_session=True,
    preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if on_pty else None,
)
os.close(HANDLE)
signal.signal(signal.SIGTERM, lambda *_: (door.kill(), os._exit(0)))
report(pid=door.pid)
if dial_in:
    from_door = to_door = dial_in.accept()[0].detach()


def read(descriptor):
    try:
        return os.read(descriptor, 65536)
    except OSError:
        return b""


def hang_up():
    global from_door
    for step in spec.get("hangUp", ["close"]):
        if step == "close":
            os.close(to_door)
            from_door = None if from_door == to_door else from_door
        else:
            door.send_signal(getattr(signal, step))


caller_is_on = True
deadline = time.monotonic() + LIFETIME_SECONDS
while time.monotonic() < deadline:
    running = door.poll() is None
    watched = [from_door] if from_door is not None else []
    if to_door is not None and caller_is_on and running:
        watched.append(caller.fileno())
    ready = select.select(watched, [], [], 0.02)[0]
    if from_door in ready:
        output = read(from_door)
        if not output:
            from_door = None
        elif caller_is_on:
            try:
                caller.sendall(output)
            except OSError:
                pass
    elif not running:
        break
    if caller.fileno() in ready:
        keys = read(caller.fileno())
        if keys:
            os.write(to_door, keys)
        else:
            caller_is_on = False
            hang_up()

door.kill()
report(code=door.wait(), modesKept=caller_is_on and modes_of(lent) == modes_before)
try:
    caller.sendall(b"\r\nBack at the BBS.\r\n")
    caller.sendall(b"The BBS hears: " + caller.recv(100) + b"\r\n")
except OSError:
    pass
