id: mahmud-abu-sari
name:
  ar: محمود أبو سريع
  en: Mahmud Abu Sari
prominence: 1
ids:
  shamela: 1927
review:
  status: model-labelled
