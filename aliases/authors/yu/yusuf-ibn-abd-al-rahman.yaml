id: yusuf-ibn-abd-al-rahman
name:
  ar: يوسف بن عبد الرحمن
  en: Yusuf ibn Abd al-Rahman
prominence: 1
ids:
  shamela: 512
review:
  status: model-labelled
