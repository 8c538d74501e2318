id: abd-al-ghani-abd-al-khaliq
name:
  ar: عبد الغني عبد الخالق
  en: Abd al-Ghani Abd al-Khaliq
died: 1403
prominence: 2
regions:
  - egypt
ids:
  shamela: 2465
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
