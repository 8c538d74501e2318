id: abd-al-rauf-muhammad-uthman
name:
  ar: عبد الرؤوف محمد عثمان
  en: Abd al-Ra'uf Muhammad Uthman
prominence: 1
aliases:
  known-as:
    - عبد الرءوف محمد عثمان
ids:
  shamela: 165
review:
  status: model-labelled
