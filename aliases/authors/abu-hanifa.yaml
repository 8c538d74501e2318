id: abu-hanifa
name:
  ar: أبو حنيفة
  en: Abu Hanifa
died: 150
prominence: 5
aliases:
  known-as:
    - أبو حنيفة النعمان
  full:
    - النعمان بن ثابت بن زوطى
  kunya:
    - أبو حنيفة
  nisba:
    - الكوفي
    - التيمي
  epithet:
    - الإمام الأعظم
  regional:
    - İmam-ı Azam
ids:
  shamela: 602
  openiti: 0150AbuHanifa
  wikidata: Q190896
review:
  status: model-labelled
