id: ibn-miftah
name:
  ar: ابن مفتاح
  en: Ibn Miftah
died: 877
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - عبد الله بن أبي القاسم
ids:
  openiti: 0877IbnMiftah
sources:
  - work: kahhala
    at: 6/104
    for:
      - name
      - died
review:
  status: model-labelled
