id: nasir-al-tuwaym
name:
  ar: ناصر التويم
  en: Nasir al-Tuwaym
prominence: 1
ids:
  shamela: 343
review:
  status: model-labelled
