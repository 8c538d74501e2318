id: ibn-hamdis
name:
  ar: ابن حمديس
  en: Ibn Hamdis
born: 447
died: 527
prominence: 2
regions:
  - andalus
  - ifriqiya
aliases:
  full:
    - عبد الجبار بن أبي بكر بن محمد
  ism:
    - عبد الجبار
  nisba:
    - الصقلي
ids:
  openiti: 0527IbnHamdis
  tdv: ibn-hamdis
sources:
  - work: kahhala
    at: 5/79
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/499
    for:
      - name
      - died
  - work: tdv
    at: ibn-hamdis
    for:
      - name
      - died
review:
  status: model-labelled
