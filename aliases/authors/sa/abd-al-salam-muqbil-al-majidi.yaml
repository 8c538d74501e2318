id: abd-al-salam-muqbil-al-majidi
name:
  ar: عبد السلام مقبل المجيدي
  en: Abd al-Salam Muqbil al-Majidi
prominence: 1
ids:
  shamela: 1359
review:
  status: model-labelled
