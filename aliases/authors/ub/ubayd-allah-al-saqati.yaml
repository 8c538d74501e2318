id: ubayd-allah-al-saqati
name:
  ar: عبيد الله السقطي
  en: Ubayd Allah al-Saqati
died: 406
prominence: 1
aliases:
  full:
    - عبيد الله بن محمد بن أحمد بن جعفر
  kunya:
    - أبو القاسم
  nisba:
    - السقطي
    - البغدادي
ids:
  shamela: 2203
  openiti: 0406IbnMuhammadSaqati
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
