id: hamad-ibn-muhammad-al-saidi
name:
  ar: حمد بن محمد الصعيدي
  en: Hamad ibn Muhammad al-Sa'idi
died: about 1250
prominence: 1
school: maliki
aliases:
  nisba:
    - الرائقي
ids:
  shamela: 2167
  openiti: 1250IbnMuhammadRaiqiSacidi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
