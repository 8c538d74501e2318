id: ahmad-ibn-muhammad-al-shawkani
name:
  ar: أحمد بن محمد الشوكاني
  en: Ahmad ibn Muhammad al-Shawkani
died: 1281
prominence: 1
regions:
  - yemen
aliases:
  known-as:
    - ابن الشوكاني
  full:
    - أحمد بن محمد بن علي
ids:
  shamela: 649
  openiti: 1281IbnShawkani
sources:
  - work: zirikli
    at: الشوكاني = أحمد بن محمد
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
