id: abd-al-hadi-al-bakri
name:
  ar: عبد الهادي البكري
  en: Abd al-Hadi al-Bakri
died: 13th century
prominence: 1
ids:
  shamela: 1474
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
