id: ahmad-ibn-nasir-al-hamad
name:
  ar: أحمد بن ناصر الحمد
  en: Ahmad ibn Nasir al-Hamad
prominence: 1
ids:
  shamela: 3070
review:
  status: model-labelled
