id: tarafa-ibn-al-abd
name:
  ar: طرفة بن العبد
  en: Tarafa ibn al-Abd
  translit: Ṭarafah ibn al-ʻAbd
died: about 60 BH
prominence: 4
regions:
  - eastern-arabia
aliases:
  known-as:
    - طرفة
  full:
    - طرفة بن العبد بن سفيان
  nisba:
    - البكري
ids:
  shamela: 2299
note: Pre-Islamic poet of the tribe of Bakr, author of one of the Mu'allaqat.
review:
  status: model-labelled
