id: wajih-hamad-abd-al-rahman
name:
  ar: وجيه حمد عبد الرحمن
  en: Wajih Hamad Abd al-Rahman
prominence: 1
ids:
  shamela: 975
review:
  status: model-labelled
