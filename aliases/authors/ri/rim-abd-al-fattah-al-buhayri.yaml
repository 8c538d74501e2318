id: rim-abd-al-fattah-al-buhayri
name:
  ar: ريم عبد الفتاح البحيري
  en: Rim Abd al-Fattah al-Buhayri
prominence: 1
ids:
  shamela: 1056
review:
  status: model-labelled
