id: abd-al-hayy-al-adirnawi
name:
  ar: عبد الحي الأدرنوي
  en: Abd al-Hayy al-Adirnawi
died: 1117
prominence: 1
fields:
  - sufi
  - preacher
regions:
  - anatolia
aliases:
  nisba:
    - الأدرنوي
    - الجلوتي
sources:
  - work: kahhala
    at: 5/107
    for:
      - name
      - died
  - work: hadiyya
    at: 1/509
    for:
      - name
      - died
review:
  status: model-labelled
