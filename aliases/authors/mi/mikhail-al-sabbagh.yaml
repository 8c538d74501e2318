id: mikhail-al-sabbagh
name:
  ar: ميخائيل الصباغ
  en: Mikha'il al-Sabbagh
  translit: Mīkhāʼīl al-Ṣabbāgh
died: 1231
prominence: 2
tradition: christian
fields:
  - philologist
  - historian
aliases:
  full:
    - ميخائيل بن نقولا بن إبراهيم
ids:
  tdv: mihail-es-sabbag
sources:
  - work: kahhala
    at: 13/62
    for:
      - name
  - work: tdv
    at: mihail-es-sabbag
    for:
      - name
      - died
  - work: fihrist
    at: person_54525948
    for:
      - name
review:
  status: model-labelled
