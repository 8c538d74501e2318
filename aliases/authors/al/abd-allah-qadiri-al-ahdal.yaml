id: abd-allah-qadiri-al-ahdal
name:
  ar: عبد الله قادري الأهدل
  en: Abd Allah Qadiri al-Ahdal
prominence: 1
aliases:
  known-as:
    - عبد الله بن أحمد قادري
ids:
  shamela:
    - 928
    - 2139
review:
  status: model-labelled
