id: al-qasim-ibn-musa-al-ashyab
name:
  ar: القاسم بن موسى الأشيب
  en: al-Qasim ibn Musa al-Ashyab
died: 302
prominence: 1
aliases:
  full:
    - القاسم بن موسى بن الحسن بن موسى
  kunya:
    - أبو محمد
  nisba:
    - البغدادي
ids:
  shamela: 2217
  openiti: 0302AbuMuhammadAshyabBaghdadi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
