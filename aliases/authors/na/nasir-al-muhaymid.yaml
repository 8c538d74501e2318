id: nasir-al-muhaymid
name:
  ar: ناصر المحيميد
  en: Nasir al-Muhaymid
prominence: 1
ids:
  shamela: 1805
review:
  status: model-labelled
