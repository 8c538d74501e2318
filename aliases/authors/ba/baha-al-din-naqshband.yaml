id: baha-al-din-naqshband
name:
  ar: بهاء الدين نقشبند
  en: Baha al-Din Naqshband
  translit: Bahāʼ al-Dīn Naqshband
died: 791
prominence: 4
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
  tdv: bahaeddin-naksibend
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
