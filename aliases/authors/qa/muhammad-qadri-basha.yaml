id: muhammad-qadri-basha
name:
  ar: محمد قدري باشا
  en: Muhammad Qadri Basha
born: 1237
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
  - work: kahhala
    at: 11/149
    for:
      - born
      - died
  - work: hadiyya
    at: 2/388
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
