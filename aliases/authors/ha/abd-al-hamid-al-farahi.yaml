id: abd-al-hamid-al-farahi
name:
  ar: عبد الحميد الفراهي
  en: Abd al-Hamid al-Farahi
died: 1349
prominence: 2
regions:
  - south-asia
aliases:
  known-as:
    - حميد الدين الفراهي
  regional:
    - Hamiduddin Farahi
ids:
  shamela: 2553
  openiti: 1349CabdHamidFarahi
  tdv: hamiduddin-ferahi
sources:
  - work: tdv
    at: hamiduddin-ferahi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
