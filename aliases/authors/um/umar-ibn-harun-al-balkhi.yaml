id: umar-ibn-harun-al-balkhi
name:
  ar: عمر بن هارون البلخي
  en: Umar ibn Harun al-Balkhi
died: 194
prominence: 2
fields:
  - traditionist
  - reciter
regions:
  - khurasan
aliases:
  full:
    - عمر بن هارون
  kunya:
    - أبو حفص
  nisba:
    - الثقفي
    - البلخي
sources:
  - work: kahhala
    at: 8/5
    for:
      - name
      - died
  - work: hadiyya
    at: 1/780
    for:
      - name
      - died
review:
  status: model-labelled
