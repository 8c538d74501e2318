id: abu-bakr-al-tuqadi
name:
  ar: أبو بكر التوقادي
  en: Abu Bakr al-Tuqadi
died: 1179
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - أبو بكر بن عبد الله
  nisba:
    - التوقادي
    - الرومي
sources:
  - work: kahhala
    at: 3/65
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/241
    for:
      - name
      - died
      - school
review:
  status: model-labelled
