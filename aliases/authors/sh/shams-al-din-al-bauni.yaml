id: shams-al-din-al-bauni
name:
  ar: شمس الدين الباعوني
  en: Shams al-Din al-Ba'uni
  translit: Shams al-Dīn al-Bāʻūnī
died: 871
prominence: 1
school: shafii
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - محمد بن أحمد
  nisba:
    - الدمشقي
sources:
  - work: hadiyya
    at: 2/205
    for:
      - name
      - died
  - work: fihrist
    at: person_49128026
    for:
      - name
review:
  status: model-labelled
