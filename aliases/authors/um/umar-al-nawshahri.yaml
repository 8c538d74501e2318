id: umar-al-nawshahri
name:
  ar: عمر النوشهري
  en: Umar al-Nawshahri
died: 1226
prominence: 1
school: hanafi
fields:
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - عمر بن عثمان بن ولي الدين
  nisba:
    - النوشهري
    - الرومي
sources:
  - work: kahhala
    at: 7/296
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/800
    for:
      - name
      - died
      - school
review:
  status: model-labelled
