id: abd-al-ghani-al-maqdisi
name:
  ar: عبد الغني المقدسي
  en: Abd al-Ghani al-Maqdisi
died: 600
prominence: 4
aliases:
  full:
    - عبد الغني بن عبد الواحد بن علي بن سرور
  kunya:
    - أبو محمد
  laqab:
    - تقي الدين
  nisba:
    - المقدسي
    - الجماعيلي
    - الدمشقي
    - الحنبلي
ids:
  shamela: 254
  openiti: 0600CabdGhaniMaqdisi
  wikidata: Q423563
review:
  status: model-labelled
