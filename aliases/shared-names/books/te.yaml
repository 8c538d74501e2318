- names:
    - Tefsîr-i Kebîr
  type: book
  default: mafatih-al-ghayb
  others:
    - tafsir-muqatil
  reason: This book is much better known than the other of that title.
