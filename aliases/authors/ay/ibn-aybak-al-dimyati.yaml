id: ibn-aybak-al-dimyati
name:
  ar: ابن أيبك الدمياطي
  en: Ibn Aybak al-Dimyati
born: 700
died: 749
prominence: 1
aliases:
  known-as:
    - ابن الدمياطي
  full:
    - أحمد بن أيبك
ids:
  shamela: 2484
  openiti: 0749IbnDimyati
sources:
  - work: kahhala
    at: 1/171
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/110
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
