id: mayyara
name:
  ar: ميارة الفاسي
  en: Mayyara al-Fasi
died: 1072
prominence: 3
aliases:
  known-as:
    - ميارة
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - ميارة
    - الفاسي
    - المالكي
ids:
  shamela: 625
  openiti: 1072IbnAhmadMayyaraFasi
  wikidata: Q6732986
review:
  status: model-labelled
