- names:
    - الإفصاح
    - al-Ifsah
  type: book
  default: al-ifsah-an-maani-al-sihah
  others:
    - al-ifsah-li-al-mufid
  reason: This book is much better known than the other of that title.
