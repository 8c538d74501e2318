id: ibn-aja-al-halabi
name:
  ar: ابن أجا الحلبي
  en: Ibn Aja al-Halabi
born: 820
died: 881
prominence: 1
school: hanafi
fields:
  - historian
  - jurist
regions:
  - syria
aliases:
  known-as:
    - ابن أجا
  full:
    - محمد بن محمود بن خليل
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 11/318
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
