id: ismail-al-khashshab
name:
  ar: إسماعيل الخشاب
  en: Isma'il al-Khashshab
died: 1230
prominence: 2
school: shafii
fields:
  - poet
  - historian
regions:
  - egypt
aliases:
  full:
    - إسماعيل بن سعد بن إسماعيل
  kunya:
    - أبو الحسن
  nisba:
    - الحسيني
    - المصري
sources:
  - work: kahhala
    at: 2/270
    for:
      - name
      - died
      - school
review:
  status: model-labelled
