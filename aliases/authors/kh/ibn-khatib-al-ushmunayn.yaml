id: ibn-khatib-al-ushmunayn
name:
  ar: ابن خطيب الأشمونين
  en: Ibn Khatib al-Ushmunayn
born: 666
died: 727
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عبد العزيز بن أحمد بن عثمان بن عيسى بن عمر
  laqab:
    - عز الدين
  nisba:
    - الكردي
    - الهكاري
sources:
  - work: kahhala
    at: 5/242
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/581
    for:
      - name
      - died
      - school
review:
  status: model-labelled
