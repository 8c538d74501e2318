id: sahl-al-tustari
name:
  ar: سهل التستري
  en: Sahl al-Tustari
died: 283
prominence: 3
aliases:
  known-as:
    - التستري
  full:
    - سهل بن عبد الله بن يونس
  kunya:
    - أبو محمد
  nisba:
    - التستري
ids:
  shamela: 121
  openiti: 0283SahlTustari
  wikidata: Q1153185
review:
  status: model-labelled
