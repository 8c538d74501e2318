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
  - work: kahhala
    at: 4/57
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/326
    for:
      - name
      - died
      - school
  - work: zirikli
    at: المحلي
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
