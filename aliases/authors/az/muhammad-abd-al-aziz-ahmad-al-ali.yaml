id: muhammad-abd-al-aziz-ahmad-al-ali
name:
  ar: محمد عبد العزيز أحمد العلي
  en: Muhammad Abd al-Aziz Ahmad al-Ali
prominence: 1
ids:
  shamela: 1605
review:
  status: model-labelled
