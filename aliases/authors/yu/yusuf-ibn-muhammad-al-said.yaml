id: yusuf-ibn-muhammad-al-said
name:
  ar: يوسف بن محمد السعيد
  en: Yusuf ibn Muhammad al-Sa'id
prominence: 1
ids:
  shamela: 2102
review:
  status: model-labelled
