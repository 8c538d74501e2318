id: mustafa-bahu
name:
  ar: مصطفى باحو
  en: Mustafa Bahu
prominence: 1
regions:
  - morocco
ids:
  shamela: 2566
review:
  status: model-labelled
