id: najib-tarad
name:
  ar: نجيب طراد
  en: Najib Tarad
  translit: Najīb Ṭarād
died: 1329
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - نجيب بن إبراهيم بن متري
sources:
  - work: kahhala
    at: 13/77
    for:
      - name
      - died
review:
  status: model-labelled
