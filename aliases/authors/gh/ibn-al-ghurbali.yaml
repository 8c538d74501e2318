id: ibn-al-ghurbali
name:
  ar: ابن الغربالي
  en: Ibn al-Ghurbali
  translit: Ibn al-Ghurbālī
died: 403
prominence: 2
fields:
  - litterateur
  - astronomer
regions:
  - andalus
aliases:
  full:
    - عبد الله بن حسين بن إبراهيم
  kunya:
    - أبو بكر
  nisba:
    - الثقفي
    - القرطبي
ids:
  tdv: ibnul-gurbali
sources:
  - work: kahhala
    at: 6/44
    for:
      - name
      - died
  - work: tdv
    at: ibnul-gurbali
    for:
      - name
      - died
review:
  status: model-labelled
