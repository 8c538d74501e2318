id: mahmud-al-sayyid-shaykhun
name:
  ar: محمود السيد شيخون
  en: Mahmud al-Sayyid Shaykhun
prominence: 1
ids:
  shamela: 2136
review:
  status: model-labelled
