id: abd-al-al-salim-makram
name:
  ar: عبد العال سالم مكرم
  en: Abd al-Al Salim Makram
died: 1429
prominence: 1
ids:
  shamela: 2507
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
