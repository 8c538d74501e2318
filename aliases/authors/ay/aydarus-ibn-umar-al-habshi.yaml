id: aydarus-ibn-umar-al-habshi
name:
  ar: عيدروس بن عمر الحبشي
  en: Aydarus ibn Umar al-Habshi
born: 1237
died: 1314
prominence: 2
fields:
  - sufi
  - traditionist
regions:
  - yemen
aliases:
  nisba:
    - الحبشي
    - الحضرمي
sources:
  - work: kahhala
    at: 8/17
    for:
      - name
      - born
      - died
review:
  status: model-labelled
