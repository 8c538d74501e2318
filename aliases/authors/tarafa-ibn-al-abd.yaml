id: tarafa-ibn-al-abd
name:
  ar: طرفة بن العبد
  en: Tarafa ibn al-Abd
died: about 60 BH
prominence: 4
aliases:
  known-as:
    - طرفة
  full:
    - طرفة بن العبد بن سفيان
  nisba:
    - البكري
ids:
  shamela: 2299
review:
  status: model-labelled
