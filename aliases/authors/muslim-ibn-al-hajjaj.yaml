id: muslim-ibn-al-hajjaj
name:
  ar: مسلم بن الحجاج
  en: Muslim ibn al-Hajjaj
died: 261
prominence: 5
aliases:
  known-as:
    - مسلم
    - الإمام مسلم
  full:
    - مسلم بن الحجاج بن مسلم
  kunya:
    - أبو الحسين
  nisba:
    - القشيري
    - النيسابوري
ids:
  shamela: 242
  openiti: 0261Muslim
  wikidata: Q140124
review:
  status: model-labelled
