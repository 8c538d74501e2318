id: husayn-ibn-muhammad-al-mahalli
name:
  ar: حسين بن محمد المحلي
  en: Husayn ibn Muhammad al-Mahalli
died: 1170
prominence: 1
school: shafii
regions:
  - egypt
ids:
  shamela: 1653
  openiti: 1170IbnMuhammadMahalliMisri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
