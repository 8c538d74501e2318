id: al-marghinani
name:
  ar: المرغيناني
  en: al-Marghinani
died: 593
prominence: 4
aliases:
  known-as:
    - صاحب الهداية
  full:
    - علي بن أبي بكر بن عبد الجليل
  kunya:
    - أبو الحسن
  laqab:
    - برهان الدين
  nisba:
    - المرغيناني
    - الفرغاني
    - الحنفي
ids:
  shamela: 1454
  openiti: 0593BurhanDinFarghaniMarghinani
  wikidata: Q4998760
review:
  status: model-labelled
