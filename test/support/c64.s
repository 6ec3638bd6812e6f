; Prints bytes through a C64's KERNAL under sim65, then writes all memory to standard output. See c64.ts.

CHROUT  = $FFD2
WRITE   = $FFF7                 ; sim65's own calls
EXIT    = $FFF9
C_STACK = $FB
NEXT    = $FD
STARTED = $0FFF
INPUT   = $1000                 ; ends with a zero

        .org $0800
        cld
        ldx #$FF
        txs
        lda STARTED
        bne ready
        jsr $FF87               ; RAMTAS
        lda #$04
        sta $0288               ; the screen's page
        jsr $FF8A               ; RESTOR
        jsr $E518               ; the editor alone, as CINT waits for a video chip
        inc STARTED
ready:  lda #<INPUT
        sta NEXT
        lda #>INPUT
        sta NEXT+1
print:  ldy #0
        lda (NEXT),y
        beq dump
        jsr CHROUT
        inc NEXT
        bne print
        inc NEXT+1
        bne print
dump:   lda #<output
        sta C_STACK
        lda #>output
        sta C_STACK+1
        lda #$00
        ldx #$E0                ; as far as the KERNAL
        jsr WRITE
        lda #0
        jmp EXIT
output: .word $0000, 1
