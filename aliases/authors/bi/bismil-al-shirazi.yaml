id: bismil-al-shirazi
name:
  ar: بسمل الشيرازي
  en: Bismil al-Shirazi
  translit: Bismil al-Shīrāzī
died: 1263
prominence: 2
fields:
  - poet
regions:
  - iran
aliases:
  ism:
    - علي أكبر
ids:
  tdv: sirazi-bismil
sources:
  - work: tdv
    at: sirazi-bismil
    for:
      - name
      - died
review:
  status: model-labelled
