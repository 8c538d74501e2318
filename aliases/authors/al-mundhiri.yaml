id: al-mundhiri
name:
  ar: المنذري
  en: al-Mundhiri
died: 656
prominence: 4
aliases:
  known-as:
    - عبد العظيم المنذري
  full:
    - عبد العظيم بن عبد القوي بن عبد الله
  kunya:
    - أبو محمد
  laqab:
    - زكي الدين
  nisba:
    - المنذري
    - المصري
    - الشافعي
ids:
  shamela: 1207
  openiti: 0656IbnCabdQawiMundhiri
  wikidata: Q12193844
review:
  status: model-labelled
