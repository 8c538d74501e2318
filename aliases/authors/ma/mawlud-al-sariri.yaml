id: mawlud-al-sariri
name:
  ar: مولود السريري
  en: Mawlud al-Sariri
prominence: 1
regions:
  - morocco
ids:
  shamela: 432
review:
  status: model-labelled
