id: bazyar-al-aziz-al-fatimi
name:
  ar: بازيار العزيز الفاطمي
  en: Bazyar al-Aziz al-Fatimi
died: 4th century
prominence: 1
regions:
  - egypt
ids:
  shamela: 338
note: The falconer of the Fatimid caliph al-Aziz; his name is not certainly known.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
