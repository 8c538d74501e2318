id: umar-al-mashriqi-al-ghazzi
name:
  ar: عمر المشرقي الغزي
  en: Umar al-Mashriqi al-Ghazzi
died: 1074
prominence: 1
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - عمر بن عبد القادر
  nisba:
    - الغزي
sources:
  - work: kahhala
    at: 7/292
    for:
      - name
      - died
  - work: hadiyya
    at: 1/797
    for:
      - name
      - died
review:
  status: model-labelled
