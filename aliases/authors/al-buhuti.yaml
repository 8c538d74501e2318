id: al-buhuti
name:
  ar: البهوتي
  en: al-Buhuti
died: 1051
prominence: 4
aliases:
  full:
    - منصور بن يونس بن صلاح الدين
  kunya:
    - أبو السعادات
  nisba:
    - البهوتي
    - المصري
    - الحنبلي
ids:
  shamela: 581
  openiti: 1051IbnYunusBuhutiHanbali
  wikidata: Q4702262
review:
  status: model-labelled
