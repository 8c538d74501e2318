id: abd-al-fattah-al-tamimi
name:
  ar: عبد الفتاح التميمي
  en: Abd al-Fattah al-Tamimi
  translit: ʻAbd al-Fattāḥ al-Tamīmī
died: 1138
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - عبد الفتاح بن درويش
  nisba:
    - النابلسي
sources:
  - work: kahhala
    at: 5/278
    for:
      - name
      - died
  - work: hadiyya
    at: 1/595
    for:
      - name
      - died
review:
  status: model-labelled
