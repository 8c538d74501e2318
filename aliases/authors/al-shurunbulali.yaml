id: al-shurunbulali
name:
  ar: الشرنبلالي
  en: al-Shurunbulali
died: 1069
prominence: 3
aliases:
  full:
    - حسن بن عمار بن علي
  kunya:
    - أبو الإخلاص
  nisba:
    - الشرنبلالي
    - الوفائي
    - المصري
    - الحنفي
ids:
  shamela: 1265
  openiti: 1069IbnCammarShurunbulali
  wikidata: Q25452012
review:
  status: model-labelled
