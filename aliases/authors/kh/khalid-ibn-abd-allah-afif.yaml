id: khalid-ibn-abd-allah-afif
name:
  ar: خالد بن عبد الله عفيف
  en: Khalid ibn Abd Allah Afif
prominence: 1
ids:
  shamela: 2963
review:
  status: model-labelled
