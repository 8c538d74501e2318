id: ismail-al-hamidi
name:
  ar: إسماعيل الحامدي
  en: Isma'il al-Hamidi
  translit: Ismāʻīl al-Ḥāmidī
died: 1316
prominence: 1
school: maliki
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - إسماعيل بن موسى بن عثمان
  kunya:
    - أبو الفداء
  nisba:
    - الأزهري
sources:
  - work: kahhala
    at: 2/263
    for:
      - name
    says:
      died: alive before 1305
  - work: kahhala
    at: 2/298
    for:
      - name
      - died
review:
  status: model-labelled
