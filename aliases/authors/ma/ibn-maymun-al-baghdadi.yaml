id: ibn-maymun-al-baghdadi
name:
  ar: ابن ميمون البغدادي
  en: Ibn Maymun al-Baghdadi
died: 597
prominence: 1
aliases:
  known-as:
    - ابن ميمون
  full:
    - محمد بن المبارك بن محمد بن ميمون
  nisba:
    - البغدادي
ids:
  shamela: 862
  openiti: 0597IbnMubarakBaghdadi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
