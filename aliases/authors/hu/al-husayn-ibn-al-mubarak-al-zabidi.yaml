id: al-husayn-ibn-al-mubarak-al-zabidi
name:
  ar: الحسين بن المبارك الزبيدي
  en: al-Husayn ibn al-Mubarak al-Zabidi
born: 546
died: 631
prominence: 2
school: hanbali
fields:
  - traditionist
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - ابن الزبيدي
  full:
    - الحسين بن المبارك بن محمد بن يحيى بن مسلم
  kunya:
    - أبو عبد الله
  laqab:
    - سراج الدين
  nisba:
    - الربعي
    - الزبيدي
    - البغدادي
sources:
  - work: kahhala
    at: 4/42
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
