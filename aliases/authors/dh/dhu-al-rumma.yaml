id: dhu-al-rumma
name:
  ar: ذو الرمة
  en: Dhu al-Rumma
  translit: Dhū al-Rummah
born: 77
died: 117
prominence: 3
regions:
  - arabia
aliases:
  full:
    - غيلان بن عقبة
  kunya:
    - أبو الحارث
  nisba:
    - العدوي
ids:
  openiti: 0117DhuRumma
  tdv: zurrumme
sources:
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
