id: mustafa-al-adawi
name:
  ar: مصطفى العدوي
  en: Mustafa al-Adawi
prominence: 2
regions:
  - egypt
teachers:
  - muqbil-al-wadii
ids:
  shamela: 1026
review:
  status: model-labelled
