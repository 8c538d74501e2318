id: al-qasim-ibn-muhammad-al-mansur
name:
  ar: المنصور بالله القاسم بن محمد
  en: al-Mansur bi-Allah al-Qasim ibn Muhammad
died: 1029
prominence: 2
aliases:
  full:
    - القاسم بن محمد بن علي
  laqab:
    - المنصور بالله
  nisba:
    - الحسني
    - الزيدي
ids:
  tdv: mansur-billah-kasim-b-muhammed
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
