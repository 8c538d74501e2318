id: abd-al-muhsin-al-qasim
name:
  ar: عبد المحسن القاسم
  en: Abd al-Muhsin al-Qasim
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - عبد المحسن بن محمد بن عبد الرحمن
ids:
  shamela: 2750
review:
  status: model-labelled
