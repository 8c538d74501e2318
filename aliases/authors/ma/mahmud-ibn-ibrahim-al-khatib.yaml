id: mahmud-ibn-ibrahim-al-khatib
name:
  ar: محمود بن إبراهيم الخطيب
  en: Mahmud ibn Ibrahim al-Khatib
prominence: 1
ids:
  shamela: 1648
review:
  status: model-labelled
