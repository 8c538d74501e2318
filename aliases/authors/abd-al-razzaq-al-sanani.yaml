id: abd-al-razzaq-al-sanani
name:
  ar: عبد الرزاق الصنعاني
  en: Abd al-Razzaq al-San'ani
died: 211
prominence: 4
aliases:
  known-as:
    - عبد الرزاق
  full:
    - عبد الرزاق بن همام بن نافع
  kunya:
    - أبو بكر
  nisba:
    - الصنعاني
    - الحميري
    - اليماني
ids:
  shamela: 123
  openiti: 0211CabdRazzaqSancani
  wikidata: Q8084038
review:
  status: model-labelled
