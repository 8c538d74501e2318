id: abd-al-rahman-ibn-qasim
name:
  ar: عبد الرحمن بن قاسم النجدي
  en: Abd al-Rahman ibn Qasim al-Najdi
died: 1392
prominence: 3
aliases:
  known-as:
    - ابن قاسم النجدي
  full:
    - عبد الرحمن بن محمد بن قاسم
  nisba:
    - العاصمي
    - النجدي
    - القحطاني
    - الحنبلي
ids:
  shamela: 32
review:
  status: model-labelled
