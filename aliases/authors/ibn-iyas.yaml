id: ibn-iyas
name:
  ar: ابن إياس
  en: Ibn Iyas
died: about 930
prominence: 3
aliases:
  full:
    - محمد بن أحمد بن إياس
  kunya:
    - أبو البركات
  laqab:
    - زين الدين
  nisba:
    - الحنفي
    - المصري
ids:
  shamela: 1364
review:
  status: model-labelled
