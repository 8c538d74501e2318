id: kamila-al-kuwari
name:
  ar: كاملة الكواري
  en: Kamila al-Kuwari
prominence: 1
ids:
  shamela: 179
review:
  status: model-labelled
