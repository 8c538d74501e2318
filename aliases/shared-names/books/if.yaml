- names:
    - الإفصاح
    - al-Ifsah
  type: book
  ask:
    - al-ifsah-an-maani-al-sihah
    - al-ifsah-li-al-mufid
