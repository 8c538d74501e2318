id: al-birti
name:
  ar: البرتي
  en: al-Birti
died: 280
prominence: 1
school: hanafi
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن عيسى بن الأزهر
  kunya:
    - أبو العباس
  nisba:
    - البغدادي
ids:
  shamela: 549
  openiti: 0280AbuCabbasBirti
sources:
  - work: kahhala
    at: 2/141
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/52
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
