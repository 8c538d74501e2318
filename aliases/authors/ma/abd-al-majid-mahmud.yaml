id: abd-al-majid-mahmud
name:
  ar: عبد المجيد محمود
  en: Abd al-Majid Mahmud
died: 1443
prominence: 1
ids:
  shamela: 2617
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
