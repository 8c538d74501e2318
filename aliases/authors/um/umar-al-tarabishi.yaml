id: umar-al-tarabishi
name:
  ar: عمر الطرابيشي
  en: Umar al-Tarabishi
born: 1220
died: 1285
prominence: 1
regions:
  - syria
aliases:
  full:
    - عمر بن محمد
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 7/316
    for:
      - name
      - born
      - died
review:
  status: model-labelled
