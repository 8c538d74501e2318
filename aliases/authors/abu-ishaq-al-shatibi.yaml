id: abu-ishaq-al-shatibi
name:
  ar: أبو إسحاق الشاطبي
  en: Abu Ishaq al-Shatibi
died: 790
prominence: 4
aliases:
  known-as:
    - الشاطبي
    - الشاطبي الأصولي النحوي
  full:
    - إبراهيم بن موسى بن محمد
  kunya:
    - أبو إسحاق
  nisba:
    - الشاطبي
    - اللخمي
    - الغرناطي
    - المالكي
ids:
  shamela: 68
  openiti: 0790IbnMusaGharnatiShatibi
  wikidata: Q2621743
review:
  status: model-labelled
