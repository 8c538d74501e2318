- names:
    - عجائب المخلوقات
    - Aja'ib al-Makhluqat
  type: book
  default: ajaib-al-makhluqat
  others:
    - ajaib-al-makhluqat-li-ahmad-bijan
  reason: This book is much better known than the other of that title.
