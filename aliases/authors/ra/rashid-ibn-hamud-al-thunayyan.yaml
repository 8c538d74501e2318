id: rashid-ibn-hamud-al-thunayyan
name:
  ar: راشد بن حمود الثنيان
  en: Rashid ibn Hamud al-Thunayyan
prominence: 1
ids:
  shamela: 3109
review:
  status: model-labelled
