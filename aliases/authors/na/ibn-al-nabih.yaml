id: ibn-al-nabih
name:
  ar: ابن النبيه
  en: Ibn al-Nabih
  translit: Ibn al-Nabīh
died: 619
prominence: 2
fields:
  - poet
regions:
  - egypt
  - jazira
aliases:
  full:
    - علي بن محمد بن الحسن
  kunya:
    - أبو الحسن
  laqab:
    - كمال الدين
  nisba:
    - المصري
ids:
  openiti: 0619IbnNabih
sources:
  - work: kahhala
    at: 7/191
    for:
      - name
      - died
  - work: hadiyya
    at: 1/705
    for:
      - name
      - died
  - work: openiti
    at: 0619IbnNabih
    for:
      - name
      - died
  - work: fihrist
    at: person_54013407
    for:
      - name
review:
  status: model-labelled
