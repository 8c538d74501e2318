id: ibn-hamdis
name:
  ar: ابن حمديس
  en: Ibn Hamdis
died: 527
prominence: 2
regions:
  - andalus
  - ifriqiya
aliases:
  ism:
    - عبد الجبار
  nisba:
    - الصقلي
ids:
  openiti: 0527IbnHamdis
  tdv: ibn-hamdis
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
