id: khalil-fawzi-al-filibawi
name:
  ar: خليل فوزي الفلبوي
  en: Khalil Fawzi al-Filibawi
died: 1302
prominence: 1
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - خليل فوزي بن عبد الله
  nisba:
    - الرومي
  regional:
    - Filibeli Halil Fevzi Efendi
sources:
  - work: kahhala
    at: 4/125
    for:
      - name
      - died
  - work: hadiyya
    at: 1/357
    for:
      - name
      - died
review:
  status: model-labelled
