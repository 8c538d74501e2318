id: ahmad-hasan-farhat
name:
  ar: أحمد حسن فرحات
  en: Ahmad Hasan Farhat
prominence: 1
ids:
  shamela: 968
review:
  status: model-labelled
