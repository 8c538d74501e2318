id: al-hariri
name:
  ar: الحريري
  en: al-Hariri
died: 516
prominence: 4
aliases:
  known-as:
    - صاحب المقامات
  full:
    - القاسم بن علي بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الحريري
    - البصري
ids:
  shamela: 53
  openiti: 0516IbnCaliHariri
  wikidata: Q286097
review:
  status: model-labelled
