id: badr-al-din-al-qarafi
name:
  ar: بدر الدين القرافي
  en: Badr al-Din al-Qarafi
  translit: Badr al-Dīn al-Qarāfī
died: 1008
prominence: 2
school: maliki
fields:
  - jurist
  - historian
regions:
  - egypt
aliases:
  full:
    - محمد بن يحيى بن عمر
  nisba:
    - المصري
ids:
  tdv: karafi-bedreddin
sources:
  - work: kahhala
    at: 11/150
    for:
      - name
      - died
  - work: hadiyya
    at: 2/263
    for:
      - name
      - died
  - work: tdv
    at: karafi-bedreddin
    for:
      - name
      - died
  - work: fihrist
    at: person_37191888
    for:
      - name
review:
  status: model-labelled
