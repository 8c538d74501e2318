id: ibn-al-khayyat
name:
  ar: ابن الخياط
  en: Ibn al-Khayyat
died: 735
prominence: 1
ids:
  shamela: 3003
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
