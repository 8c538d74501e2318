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
  - work: kahhala
    at: 2/298
    for:
      - name
      - died
  - work: zirikli
    at: ابن نجيد السلمي
    for:
      - name
      - died
  - work: tdv
    at: ibn-nuceyd
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
