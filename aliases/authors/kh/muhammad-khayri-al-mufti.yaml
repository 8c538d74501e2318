id: muhammad-khayri-al-mufti
name:
  ar: محمد خيري المفتي
  en: Muhammad Khayri al-Mufti
prominence: 1
ids:
  shamela: 1966
review:
  status: model-labelled
