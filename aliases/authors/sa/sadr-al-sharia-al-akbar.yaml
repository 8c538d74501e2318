id: sadr-al-sharia-al-akbar
name:
  ar: صدر الشريعة الأكبر
  en: Sadr al-Shari'a al-Akbar
died: about 630
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  known-as:
    - صدر الشريعة الأول
  full:
    - أحمد بن عبيد الله بن إبراهيم
  nisba:
    - المحبوبي
sources:
  - work: kahhala
    at: 1/308
    for:
      - name
    says:
      died: 630
  - work: hadiyya
    at: 1/95
    for:
      - name
      - died
      - school
review:
  status: model-labelled
