id: abd-allah-ibn-fakhr-al-din-al-mawsili
name:
  ar: عبد الله بن فخر الدين الموصلي
  en: Abd Allah ibn Fakhr al-Din al-Mawsili
died: 1188
prominence: 1
school: hanafi
fields:
  - litterateur
  - astronomer
regions:
  - iraq
aliases:
  full:
    - عبد الله بن فخر الدين
  nisba:
    - الحسيني
    - الموصلي
sources:
  - work: kahhala
    at: 6/101
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/485
    for:
      - name
      - died
      - school
review:
  status: model-labelled
