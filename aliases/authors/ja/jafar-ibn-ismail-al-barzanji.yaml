id: jafar-ibn-ismail-al-barzanji
name:
  ar: جعفر بن إسماعيل البرزنجي
  en: Ja'far ibn Isma'il al-Barzanji
  translit: Jaʻfar ibn Ismāʻīl al-Barzanjī
died: 1317
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - جعفر بن إسماعيل بن زين العابدين
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 3/134
    for:
      - name
      - died
  - work: hadiyya
    at: 1/256
    for:
      - name
      - died
review:
  status: model-labelled
