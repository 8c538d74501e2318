id: abu-al-futuh-al-jurjani
name:
  ar: أبو الفتوح الجرجاني
  en: Abu al-Futuh al-Jurjani
died: 431
prominence: 1
fields:
  - grammarian
  - litterateur
regions:
  - andalus
aliases:
  full:
    - ثابت بن محمد
  kunya:
    - أبو الفتوح
  nisba:
    - الجرجاني
    - العدوي
    - الأندلسي
sources:
  - work: kahhala
    at: 3/102
    for:
      - name
      - died
  - work: hadiyya
    at: 1/248
    for:
      - name
      - died
review:
  status: model-labelled
