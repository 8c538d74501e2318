id: hamad-al-hamad
name:
  ar: حمد الحمد
  en: Hamad al-Hamad
prominence: 1
ids:
  shamela: 2363
review:
  status: model-labelled
