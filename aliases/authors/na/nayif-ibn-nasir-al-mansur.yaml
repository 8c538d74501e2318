id: nayif-ibn-nasir-al-mansur
name:
  ar: نايف بن ناصر المنصور
  en: Nayif ibn Nasir al-Mansur
prominence: 1
ids:
  shamela: 3091
review:
  status: model-labelled
