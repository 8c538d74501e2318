id: bint-al-shati
name:
  ar: عائشة عبد الرحمن بنت الشاطئ
  en: A'isha Abd al-Rahman Bint al-Shati
died: 1419
prominence: 3
aliases:
  known-as:
    - بنت الشاطئ
    - عائشة عبد الرحمن
  full:
    - عائشة بنت محمد علي عبد الرحمن
ids:
  shamela: 1179
review:
  status: model-labelled
