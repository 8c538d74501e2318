id: abd-allah-al-khayyat
name:
  ar: عبد الله الخياط
  en: Abd Allah al-Khayyat
died: 1415
prominence: 1
regions:
  - hijaz
ids:
  shamela: 363
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
