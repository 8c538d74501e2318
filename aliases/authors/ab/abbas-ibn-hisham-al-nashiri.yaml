id: abbas-ibn-hisham-al-nashiri
name:
  ar: عباس بن هشام الناشري
  en: Abbas ibn Hisham al-Nashiri
died: 220
prominence: 1
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عباس بن هشام
  kunya:
    - أبو الفضل
  nisba:
    - الناشري
    - الأسدي
    - العراقي
sources:
  - work: kahhala
    at: 5/65
    for:
      - name
      - died
  - work: hadiyya
    at: 1/436
    for:
      - name
      - died
review:
  status: model-labelled
