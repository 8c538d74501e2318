id: abd-al-halim-mahmud
name:
  ar: عبد الحليم محمود
  en: Abd al-Halim Mahmud
born: 1328
died: 1397
prominence: 2
regions:
  - egypt
ids:
  shamela: 2466
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
