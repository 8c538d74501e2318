id: abd-al-rahman-al-jaziri
name:
  ar: عبد الرحمن الجزيري
  en: Abd al-Rahman al-Jaziri
died: 1360
prominence: 3
aliases:
  known-as:
    - الجزيري
  full:
    - عبد الرحمن بن محمد عوض
  nisba:
    - الجزيري
ids:
  shamela: 1315
review:
  status: model-labelled
