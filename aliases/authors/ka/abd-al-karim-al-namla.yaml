id: abd-al-karim-al-namla
name:
  ar: عبد الكريم النملة
  en: Abd al-Karim al-Namla
died: 1435
prominence: 2
regions:
  - najd
ids:
  shamela: 1313
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
