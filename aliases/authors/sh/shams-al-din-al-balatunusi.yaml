id: shams-al-din-al-balatunusi
name:
  ar: شمس الدين البلاطنسي
  en: Shams al-Din al-Balatunusi
  translit: Shams al-Dīn al-Balāṭunusī
died: 863
prominence: 1
school: shafii
fields:
  - jurist
  - sufi
regions:
  - syria
aliases:
  full:
    - محمد بن عبد الله بن خليل
  nisba:
    - الدمشقي
ids:
  openiti: 0863ShamsDinBalatunusi
sources:
  - work: kahhala
    at: 10/212
    for:
      - name
      - died
  - work: hadiyya
    at: 2/202
    for:
      - name
      - died
  - work: openiti
    at: 0863ShamsDinBalatunusi
    for:
      - name
      - died
  - work: fihrist
    at: person_2235131
    for:
      - name
review:
  status: model-labelled
