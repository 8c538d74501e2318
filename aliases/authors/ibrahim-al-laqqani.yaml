id: ibrahim-al-laqqani
name:
  ar: إبراهيم اللقاني
  en: Ibrahim al-Laqqani
died: 1041
prominence: 3
aliases:
  known-as:
    - اللقاني
  full:
    - إبراهيم بن إبراهيم بن حسن
  kunya:
    - أبو الأمداد
  laqab:
    - برهان الدين
  nisba:
    - اللقاني
    - المصري
    - المالكي
ids:
  shamela: 2531
  openiti: 1041BurhanDinMaliki
review:
  status: model-labelled
