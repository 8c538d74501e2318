id: nabil-al-samaluti
name:
  ar: نبيل السمالوطي
  en: Nabil al-Samaluti
prominence: 1
aliases:
  nisba:
    - السمالوطي
ids:
  shamela: 2044
review:
  status: model-labelled
