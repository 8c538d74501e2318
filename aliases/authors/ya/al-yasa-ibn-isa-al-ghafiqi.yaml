id: al-yasa-ibn-isa-al-ghafiqi
name:
  ar: اليسع بن عيسى الغافقي
  en: al-Yasa ibn Isa al-Ghafiqi
died: 575
prominence: 2
fields:
  - historian
  - reciter
regions:
  - andalus
  - egypt
aliases:
  full:
    - اليسع بن عيسى بن حزم
  kunya:
    - أبو يحيى
  nisba:
    - الغافقي
    - الجياني
sources:
  - work: kahhala
    at: 13/239
    for:
      - name
      - died
  - work: hadiyya
    at: 2/536
    for:
      - name
      - died
review:
  status: model-labelled
