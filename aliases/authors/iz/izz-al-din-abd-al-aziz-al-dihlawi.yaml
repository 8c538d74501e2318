id: izz-al-din-abd-al-aziz-al-dihlawi
name:
  ar: عز الدين عبد العزيز الدهلوي
  en: Izz al-Din Abd al-Aziz al-Dihlawi
died: 741
prominence: 1
fields:
  - sufi
regions:
  - south-asia
aliases:
  full:
    - عبد العزيز بن محمد بن عطاء الله
  laqab:
    - عز الدين
  nisba:
    - الدهلوي
sources:
  - work: kahhala
    at: 5/260
    for:
      - name
  - work: hadiyya
    at: 1/581
    for:
      - name
      - died
review:
  status: model-labelled
