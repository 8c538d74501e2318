id: abd-allah-ibn-muhammad-al-ghunayman
name:
  ar: عبد الله بن محمد الغنيمان
  en: Abd Allah ibn Muhammad al-Ghunayman
prominence: 2
regions:
  - arabia
aliases:
  known-as:
    - عبد الله الغنيمان
ids:
  shamela: 1033
review:
  status: model-labelled
