id: badr-al-din-ibn-muhammad-ibn-jamaa-al-hanafi
name:
  ar: بدر الدين بن محمد ابن جماعة الحنفي
  en: Badr al-Din ibn Muhammad Ibn Jama'a al-Hanafi
  translit: Badr al-Dīn ibn Muḥammad Ibn Jamāʻah al-Ḥanafī
died: 1187
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  nisba:
    - الكناني
    - المقدسي
sources:
  - work: kahhala
    at: 3/40
    for:
      - name
      - died
  - work: hadiyya
    at: 1/231
    for:
      - name
      - died
review:
  status: model-labelled
