id: ibn-juljul
name:
  ar: ابن جلجل
  en: Ibn Juljul
died: after 384
prominence: 2
regions:
  - andalus
aliases:
  full:
    - سليمان بن حسان
ids:
  openiti: 0384IbnJuljul
  tdv: ibn-culcul
sources:
  - work: kahhala
    at: 4/258
    for:
      - name
    says:
      died: alive in 372
  - work: hadiyya
    at: 1/396
    for:
      - name
    says:
      died: after 372
  - work: tdv
    at: ibn-culcul
    for:
      - name
review:
  status: model-labelled
