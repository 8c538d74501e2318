id: abu-bakr-ibn-al-sindi-al-isfarayini
name:
  ar: أبو بكر ابن السندي الإسفراييني
  en: Abu Bakr Ibn al-Sindi al-Isfarayini
died: 286
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - محمد بن محمد بن رجاء بن السندي
  kunya:
    - أبو بكر
  nisba:
    - الإسفراييني
sources:
  - work: kahhala
    at: 11/217
    for:
      - name
      - died
  - work: hadiyya
    at: 2/19
    for:
      - name
      - died
review:
  status: model-labelled
