id: abd-allah-ibn-muhammad-al-khunayn
name:
  ar: عبد الله بن محمد الخنين
  en: Abd Allah ibn Muhammad al-Khunayn
prominence: 1
aliases:
  known-as:
    - عبد الله آل خنين
ids:
  shamela: 2957
review:
  status: model-labelled
