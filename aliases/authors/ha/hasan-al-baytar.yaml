id: hasan-al-baytar
name:
  ar: حسن البيطار
  en: Hasan al-Baytar
died: 1272
prominence: 1
aliases:
  full:
    - حسن بن إبراهيم بن حسن بن محمد
ids:
  shamela: 2779
  openiti: 1272HasanBaytar
sources:
  - work: kahhala
    at: 3/194
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
