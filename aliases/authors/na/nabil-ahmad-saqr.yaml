id: nabil-ahmad-saqr
name:
  ar: نبيل أحمد صقر
  en: Nabil Ahmad Saqr
prominence: 1
ids:
  shamela: 2470
review:
  status: model-labelled
