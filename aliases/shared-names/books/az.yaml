- names:
    - أزهار الرياض
    - Azhar al-Riyad
  type: book
  default: azhar-al-riyad
  others:
    - azhar-al-riyad-li-al-mahuzi
  reason: This book is much better known than the other of that title.
