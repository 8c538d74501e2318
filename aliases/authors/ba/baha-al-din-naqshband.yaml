id: baha-al-din-naqshband
name:
  ar: بهاء الدين نقشبند
  en: Baha al-Din Naqshband
  translit: Bahāʼ al-Dīn Naqshband
died: 791
prominence: 4
fields:
  - sufi
regions:
  - central-asia
aliases:
  known-as:
    - شاه نقشبند
    - خواجه نقشبند
  full:
    - محمد بن محمد
  nisba:
    - البخاري
ids:
  viaf: "282279720"
  tdv: bahaeddin-naksibend
sources:
  - work: kahhala
    at: 11/307
    for:
      - died
  - work: tdv
    at: bahaeddin-naksibend
    for:
      - name
      - died
review:
  status: model-labelled
