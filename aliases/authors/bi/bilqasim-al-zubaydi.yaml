id: bilqasim-al-zubaydi
name:
  ar: بلقاسم الزبيدي
  en: Bilqasim al-Zubaydi
prominence: 1
ids:
  shamela: 2918
review:
  status: model-labelled
