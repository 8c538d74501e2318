id: umar-al-muqbil
name:
  ar: عمر المقبل
  en: Umar al-Muqbil
prominence: 1
ids:
  shamela: 2711
review:
  status: model-labelled
