id: abd-allah-abd-al-jabbar
name:
  ar: عبد الله عبد الجبار
  en: Abd Allah Abd al-Jabbar
died: 1432
prominence: 1
ids:
  shamela: 1657
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
