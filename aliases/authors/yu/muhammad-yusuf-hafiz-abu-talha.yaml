id: muhammad-yusuf-hafiz-abu-talha
name:
  ar: محمد يوسف حافظ أبو طلحة
  en: Muhammad Yusuf Hafiz Abu Talha
prominence: 1
ids:
  shamela: 3145
review:
  status: model-labelled
