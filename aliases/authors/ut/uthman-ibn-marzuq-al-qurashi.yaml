id: uthman-ibn-marzuq-al-qurashi
name:
  ar: عثمان بن مرزوق القرشي
  en: Uthman ibn Marzuq al-Qurashi
died: 564
prominence: 1
school: hanbali
fields:
  - jurist
  - sufi
regions:
  - egypt
aliases:
  full:
    - عثمان بن مرزوق بن حميد بن سلامة
  kunya:
    - أبو عمرو
  nisba:
    - القرشي
sources:
  - work: kahhala
    at: 6/270
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/653
    for:
      - name
      - died
      - school
review:
  status: model-labelled
