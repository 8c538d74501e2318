id: muhammad-abid-al-jabiri
name:
  ar: محمد عابد الجابري
  en: Muhammad Abid al-Jabiri
died: 1431
prominence: 3
aliases:
  known-as:
    - الجابري
    - عابد الجابري
  nisba:
    - الجابري
review:
  status: model-labelled
