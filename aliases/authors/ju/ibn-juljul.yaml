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
review:
  status: model-labelled
