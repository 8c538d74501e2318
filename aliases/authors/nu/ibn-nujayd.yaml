id: ibn-nujayd
name:
  ar: ابن نجيد
  en: Ibn Nujayd
died: 366
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - إسماعيل بن نجيد بن أحمد بن يوسف
  kunya:
    - أبو عمرو
  nisba:
    - السلمي
    - النيسابوري
ids:
  shamela: 1288
  openiti: 0366IbnNajidNaysaburi
  tdv: ibn-nuceyd
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
