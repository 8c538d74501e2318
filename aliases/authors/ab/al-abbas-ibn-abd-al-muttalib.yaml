id: al-abbas-ibn-abd-al-muttalib
name:
  ar: العباس بن عبد المطلب
  en: al-Abbas ibn Abd al-Muttalib
  translit: al-ʻAbbās ibn ʻAbd al-Muṭṭalib
died: 32
prominence: 4
regions:
  - hijaz
aliases:
  kunya:
    - أبو الفضل
  nisba:
    - الهاشمي
ids:
  tdv: abbas--sahabi
sources:
  - work: tdv
    at: abbas--sahabi
    for:
      - died
review:
  status: model-labelled
