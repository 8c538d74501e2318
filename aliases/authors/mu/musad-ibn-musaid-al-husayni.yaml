id: musad-ibn-musaid-al-husayni
name:
  ar: مسعد بن مساعد الحسيني
  en: Mus'ad ibn Musa'id al-Husayni
prominence: 1
ids:
  shamela: 1064
review:
  status: model-labelled
