id: abd-al-rahman-ibn-salih-al-mahmud
name:
  ar: عبد الرحمن بن صالح المحمود
  en: Abd al-Rahman ibn Salih al-Mahmud
prominence: 2
regions:
  - najd
aliases:
  known-as:
    - عبد الرحمن المحمود
ids:
  shamela: 1041
review:
  status: model-labelled
