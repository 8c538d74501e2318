keyboard:
  - "q w e r t y u i o p [ ]"
  - "a s d f g h j k l ; '"
  - "z x c v b n m , . /"
  - "` H Y N"
ocr:
  - lbn Ibn
  - 1bn Ibn
  - lmam Imam
  - aI al
  - a1 al
  - AI Al
file-ending:
  - pdf
  - epub
  - mobi
  - djvu
  - doc
  - docx
  - odt
  - rtf
  - txt
  - bok
  - chm
  - rar
  - zip
download:
  - download
  - free download
  - ebook
  - pdf
  - epub
  - en
  - ar
