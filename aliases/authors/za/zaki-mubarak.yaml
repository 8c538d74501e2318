id: zaki-mubarak
name:
  ar: زكي مبارك
  en: Zaki Mubarak
  translit: Zakī Mubārak
died: 1371
prominence: 3
regions:
  - egypt
ids:
  openiti: 1371ZakiMubarak
review:
  status: model-labelled
