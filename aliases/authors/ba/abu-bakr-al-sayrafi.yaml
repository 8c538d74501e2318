id: abu-bakr-al-sayrafi
name:
  ar: أبو بكر الصيرفي
  en: Abu Bakr al-Sayrafi
died: 330
prominence: 2
school: shafii
fields:
  - legal-theorist
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله
  kunya:
    - أبو بكر
  nisba:
    - الصيرفي
    - البغدادي
sources:
  - work: kahhala
    at: 10/220
    for:
      - name
      - died
      - school
review:
  status: model-labelled
