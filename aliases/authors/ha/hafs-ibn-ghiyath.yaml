id: hafs-ibn-ghiyath
name:
  ar: حفص بن غياث
  en: Hafs ibn Ghiyath
  translit: Ḥafṣ ibn Ghiyāth
born: 117
died: 194
prominence: 2
fields:
  - jurist
  - traditionist
regions:
  - iraq
aliases:
  full:
    - حفص بن غياث بن طلق
  kunya:
    - أبو عمر
  nisba:
    - النخعي
    - الكوفي
ids:
  tdv: hafs-b-giyas
sources:
  - work: kahhala
    at: 4/69
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/333
    for:
      - name
      - died
  - work: tdv
    at: hafs-b-giyas
    for:
      - name
      - born
      - died
review:
  status: model-labelled
