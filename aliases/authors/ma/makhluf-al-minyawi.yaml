id: makhluf-al-minyawi
name:
  ar: مخلوف المنياوي
  en: Makhluf al-Minyawi
died: 1295
prominence: 2
fields:
  - jurist
  - rhetorician
regions:
  - egypt
aliases:
  full:
    - مخلوف بن محمد
  nisba:
    - البدوي
    - المنياوي
    - المصري
    - الأزهري
sources:
  - work: kahhala
    at: 12/212
    for:
      - name
      - died
  - work: hadiyya
    at: 2/423
    for:
      - name
      - died
review:
  status: model-labelled
