id: ahmad-al-kharrat
name:
  ar: أحمد الخراط
  en: Ahmad al-Kharrat
prominence: 2
aliases:
  full:
    - أحمد محمد الخراط
ids:
  shamela: 979
review:
  status: model-labelled
