id: dhu-al-rumma
name:
  ar: ذو الرمة
  en: Dhu al-Rumma
  translit: Dhū al-Rummah
born: 77
died: 117
prominence: 3
fields:
  - poet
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
  - work: kahhala
    at: 8/44
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/813
    for:
      - died
  - work: tdv
    at: zurrumme
    for:
      - name
      - born
      - died
review:
  status: model-labelled
