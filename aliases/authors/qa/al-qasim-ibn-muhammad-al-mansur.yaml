id: al-qasim-ibn-muhammad-al-mansur
name:
  ar: المنصور بالله القاسم بن محمد
  en: al-Mansur bi-Allah al-Qasim ibn Muhammad
born: 967
died: 1029
prominence: 2
school: zaydi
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
  - work: kahhala
    at: 13/413
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 8/120
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/833
    for:
      - died
  - work: tdv
    at: mansur-billah-kasim-b-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
