id: abu-malik-ibn-abd-al-wahhab
name:
  ar: أبو مالك بن عبد الوهاب
  en: Abu Malik ibn Abd al-Wahhab
prominence: 1
ids:
  shamela: 2510
review:
  status: model-labelled
