; Makes DOSBox's COM1 behave like a modem. carrier.ts holds the result of: nasm -f bin carrier.asm
;
; CARRIER      raises DTR, at which DOSBox dials us, and stays in memory to drop the carrier at a hang-up.
; CARRIER /W   keeps the screen in D:\SCREEN.BIN, and waits, so that the door's last words leave before DOSBox does.
;
; When we hang up, DOSBox's null modem drops DSR but holds carrier detect high, so no door would notice.
; In the UART's loopback mode carrier detect follows OUT2, which gives us a way to lower it.

        cpu 8086
        org 100h

DATA    equ 3F8h
IER     equ DATA + 1
LCR     equ DATA + 3
MCR     equ DATA + 4
MSR     equ DATA + 6

        jmp start

old_timer: dd 0
is_down:   db 0

on_timer:
        pushf
        call far [cs:old_timer]
        push ax
        push dx
        cmp byte [cs:is_down], 0
        jne .drop
        mov dx, MSR
        in al, dx
        test al, 20h
        jnz .done
        inc byte [cs:is_down]
.drop:
        mov dx, MCR
        mov al, 13h             ; loopback with DTR and RTS, so that a door that is sending does not block
        out dx, al
        mov dx, IER
        in al, dx
        and al, 0Ah             ; its own output must not come back to it as keys
        out dx, al
        jz .done
        int 0Ch                 ; without OUT2 the interrupt line is dead, and a driver would never look
.done:
        pop dx
        pop ax
        iret

start:
        cmp byte [80h], 0
        je install
        call pause
        mov dx, screen_file
        xor cx, cx
        mov ah, 3Ch
        int 21h
        mov bx, ax
        mov ax, 0B800h
        mov ds, ax
        xor dx, dx
        mov cx, 80 * 25 * 2
        mov ah, 40h
        int 21h
        mov ax, 4C00h
        int 21h

screen_file: db 'D:\SCREEN.BIN', 0

install:
        mov dx, LCR             ; 115,200 baud, for a door that takes the port as it finds it
        mov al, 83h
        out dx, al
        mov dx, DATA
        mov al, 1
        out dx, al
        inc dx
        mov al, 0
        out dx, al
        mov dx, LCR
        mov al, 3
        out dx, al
        mov dx, MCR
        out dx, al
        call pause
        mov ax, 3508h
        int 21h
        mov [old_timer], bx
        mov [old_timer + 2], es
        mov dx, on_timer
        mov ax, 2508h
        int 21h
        mov dx, (start - $$ + 100h + 15) / 16
        mov ax, 3100h
        int 21h

pause:
        mov ax, 40h
        mov es, ax
        mov cx, 4
.tick:
        mov ax, [es:6Ch]
.same:
        hlt
        cmp ax, [es:6Ch]
        je .same
        loop .tick
        ret
