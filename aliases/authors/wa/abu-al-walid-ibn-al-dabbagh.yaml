id: abu-al-walid-ibn-al-dabbagh
name:
  ar: أبو الوليد ابن الدباغ
  en: Abu al-Walid Ibn al-Dabbagh
  translit: Abū al-Walīd Ibn al-Dabbāgh
born: 481
died: 546
prominence: 2
fields:
  - traditionist
regions:
  - andalus
aliases:
  known-as:
    - ابن الدباغ
  full:
    - يوسف بن عبد العزيز بن يوسف
  nisba:
    - اللخمي
    - الأندي
ids:
  tdv: ibnud-debbag-ebul-velid
sources:
  - work: kahhala
    at: 13/309
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/552
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnud-debbag-ebul-velid
    for:
      - name
      - died
review:
  status: model-labelled
