id: abd-al-razzaq-afifi
name:
  ar: عبد الرزاق عفيفي
  en: Abd al-Razzaq Afifi
died: 1415
prominence: 2
regions:
  - egypt
  - arabia
ids:
  shamela: 158
  openiti: 1415CabdRazzaqCafifi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
