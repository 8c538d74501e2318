id: ibn-al-quff
name:
  ar: ابن القف
  en: Ibn al-Quff
born: 630
died: 685
prominence: 2
tradition: christian
regions:
  - syria
aliases:
  full:
    - يعقوب بن إسحاق
  kunya:
    - أبو الفرج
  nisba:
    - الكركي
ids:
  openiti: 0685IbnQuffKaraki
  viaf: "90068840"
  tdv: ibnul-kuf
sources:
  - work: kahhala
    at: 13/245
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 2/545
    for:
      - name
      - died
  - work: tdv
    at: ibnul-kuf
    for:
      - name
      - died
review:
  status: model-labelled
