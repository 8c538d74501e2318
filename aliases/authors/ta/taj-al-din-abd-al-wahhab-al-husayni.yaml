id: taj-al-din-abd-al-wahhab-al-husayni
name:
  ar: تاج الدين عبد الوهاب الحسيني
  en: Taj al-Din Abd al-Wahhab al-Husayni
died: 875
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - عبد الوهاب بن محمد بن حسن بن أبي الوفاء
  kunya:
    - أبو نصر
  laqab:
    - تاج الدين
  nisba:
    - العلوي
    - الحسيني
sources:
  - work: kahhala
    at: 6/228
    for:
      - name
      - died
  - work: hadiyya
    at: 1/639
    for:
      - name
      - died
      - school
review:
  status: model-labelled
