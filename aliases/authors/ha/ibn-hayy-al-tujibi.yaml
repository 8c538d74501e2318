id: ibn-hayy-al-tujibi
name:
  ar: ابن حي التجيبي
  en: Ibn Hayy al-Tujibi
  translit: Ibn Ḥayy al-Tujībī
died: 456
prominence: 1
fields:
  - astronomer
  - mathematician
aliases:
  ism:
    - الحسين
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 4/48
    for:
      - name
      - died
  - work: hadiyya
    at: 1/310
    for:
      - name
      - died
review:
  status: model-labelled
