id: abu-al-qasim-ibn-al-samarqandi
name:
  ar: أبو القاسم ابن السمرقندي
  en: Abu al-Qasim Ibn al-Samarqandi
died: 536
prominence: 1
regions:
  - iraq
aliases:
  full:
    - إسماعيل بن أحمد بن عمر بن أبي الأشعث
  kunya:
    - أبو القاسم
  nisba:
    - السمرقندي
ids:
  shamela: 1851
  openiti: 0536IbnAhmadAbuQasimSamarqandi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
