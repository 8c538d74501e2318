id: muhammad-qadri-basha
name:
  ar: محمد قدري باشا
  en: Muhammad Qadri Basha
died: 1306
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - قدري باشا
ids:
  shamela: 2683
  openiti: 1306MuhammadQadriBasha
  lc: n84145940
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
