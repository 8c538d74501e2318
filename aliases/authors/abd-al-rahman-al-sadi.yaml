id: abd-al-rahman-al-sadi
name:
  ar: عبد الرحمن السعدي
  en: Abd al-Rahman al-Sa'di
died: 1376
prominence: 4
aliases:
  known-as:
    - السعدي
    - ابن سعدي
  full:
    - عبد الرحمن بن ناصر بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - السعدي
    - التميمي
    - الحنبلي
ids:
  shamela: 128
  openiti: 1376CabdRahmanSacdi
review:
  status: model-labelled
