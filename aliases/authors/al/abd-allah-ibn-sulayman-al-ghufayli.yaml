id: abd-allah-ibn-sulayman-al-ghufayli
name:
  ar: عبد الله بن سليمان الغفيلي
  en: Abd Allah ibn Sulayman al-Ghufayli
prominence: 1
ids:
  shamela: 154
review:
  status: model-labelled
