id: abd-al-malik-ibn-qasim
name:
  ar: عبد الملك بن قاسم
  en: Abd al-Malik ibn Qasim
prominence: 2
regions:
  - najd
aliases:
  known-as:
    - عبد الملك القاسم
  full:
    - عبد الملك بن محمد بن عبد الرحمن
ids:
  shamela: 2724
review:
  status: model-labelled
