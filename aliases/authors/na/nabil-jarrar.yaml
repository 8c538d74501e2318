id: nabil-jarrar
name:
  ar: نبيل جرار
  en: Nabil Jarrar
prominence: 1
ids:
  shamela: 2310
review:
  status: model-labelled
