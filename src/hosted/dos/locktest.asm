; LOCKTEST 1 and LOCKTEST 2 run at once in one folder, as two nodes of a door would. Each writes new files, finds the
; other's, and adds to COUNT.DAT under a lock. sharing-test.ts reads the error level, and then the files.

%include "common.inc"

ROUNDS  equ 100
PATIENCE_TICKS equ 30 * 18
TAKE_LOCK equ 5C00h
DROP_LOCK equ 5C01h
; Copy 1 holds this lock until it has listed the folder.
LISTING equ 1

NO_LOCKS     equ 1
LOCK_IGNORED equ 2
FILE_UNSEEN  equ 3
TIMED_OUT    equ 4
FILE_FAULT   equ 5

; Ends with that error level if the condition holds.
%macro fail_if 2
        j%-1 %%sound
        mov al, %2
        jmp quit
%%sound:
%endmacro

        mov al, [82h]
        mov [ours + 1], al
        xor al, '1' ^ '2'
        mov [theirs + 1], al
        mov dx, count_name
        mov ax, 3D42h
        int 21h
        fail_if c, FILE_FAULT
        mov [handle], ax
        ; An emulator that remembers what it has read is given the chance.
        call read_count

        mov dl, [ours + 1]
        mov ax, TAKE_LOCK
        call set_lock
        fail_if c, NO_LOCKS
        cmp byte [ours + 1], '1'
        jne meet
        mov dl, LISTING
        mov ax, TAKE_LOCK
        call set_lock
meet:   call write_ours
        call await_theirs
        mov dl, [theirs + 1]
        mov ax, TAKE_LOCK
        call set_lock
        fail_if nc, LOCK_IGNORED

        mov bp, ROUNDS
round:  mov dl, 0
        call await_lock
        call read_count
        test bp, 15
        jnz .add
        hlt                     ; so that the other copy surely comes in the middle
.add:   inc word [count]
        mov ah, 40h
        call move_count
        mov dl, 0
        mov ax, DROP_LOCK
        call set_lock
        dec bp
        jnz round

        inc byte [ours]
        inc byte [theirs]
        cmp byte [ours + 1], '1'
        je look
        mov dl, LISTING
        call await_lock
        call write_ours
        call await_theirs
        jmp passed

; The other's file is made between two listings. Ours comes after, since making a file may refresh a stale list.
look:   call find_theirs
        mov dl, LISTING
        mov ax, DROP_LOCK
        call set_lock
        call await_theirs
        call find_theirs
        fail_if c, FILE_UNSEEN
        call write_ours
passed: mov al, 0
quit:   mov ah, 4Ch
        int 21h

; Our new file holds its own name.
write_ours:
        mov dx, ours
        xor cx, cx
        mov ah, 3Ch
        int 21h
        fail_if c, FILE_FAULT
        mov bx, ax
        mov cx, theirs - ours - 1
        mov ah, 40h
        int 21h
        mov ah, 3Eh
        int 21h
        ret

await_theirs:
        mov dx, theirs
        mov ax, 4300h
        int 21h
        jnc .met
        call be_patient
        jmp await_theirs
.met:   ret

await_lock:
        push dx
        mov ax, TAKE_LOCK
        call set_lock
        pop dx
        jnc .held
        call be_patient
        jmp await_lock
.held:  ret

be_patient:
        wait_ticks 1
        dec word [patience]
        fail_if z, TIMED_OUT
        ret

find_theirs:
        mov dx, theirs
        xor cx, cx
        mov ah, 4Eh
        int 21h
        ret

; Locks or unlocks two bytes from offset DL * 2.
set_lock:
        mov bx, [handle]
        mov dh, 0
        shl dx, 1
        xor cx, cx
        xor si, si
        mov di, 2
        int 21h
        ret

read_count:
        mov ah, 3Fh
move_count:
        push ax
        mov bx, [handle]
        xor cx, cx
        xor dx, dx
        mov ax, 4200h
        int 21h
        pop ax
        mov dx, count
        mov cx, 2
        int 21h
        fail_if c, FILE_FAULT
        ret

count_name: db 'COUNT.DAT', 0
ours:       db 'A?.NEW', 0
theirs:     db 'A?.NEW', 0
patience:   dw PATIENCE_TICKS
handle:     dw 0
count:      dw 0
