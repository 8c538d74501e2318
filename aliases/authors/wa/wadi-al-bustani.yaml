id: wadi-al-bustani
name:
  ar: وديع البستاني
  en: Wadi al-Bustani
  translit: Wadīʻ al-Bustānī
died: 1373 or 1374
prominence: 2
fields:
  - translator
  - poet
aliases:
  full:
    - وديع بن فارس
ids:
  openiti: 1373WadicBustani
sources:
  - work: kahhala
    at: 13/163
    for:
      - name
    says:
      died: 1374
  - work: openiti
    at: 1373WadicBustani
    for:
      - name
    says:
      died: 1373
review:
  status: model-labelled
