id: afif-al-din-al-matari
name:
  ar: عفيف الدين المطري
  en: Afif al-Din al-Matari
born: 698
died: 765
prominence: 2
fields:
  - traditionist
  - historian
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن محمد بن أحمد
  nisba:
    - المطري
    - الخزرجي
    - العبادي
sources:
  - work: kahhala
    at: 6/108
    for:
      - name
      - born
      - died
review:
  status: model-labelled
