id: abu-al-lutf-al-haskafi
name:
  ar: أبو اللطف الحصكفي
  en: Abu al-Lutf al-Haskafi
born: 819
died: 859
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - محمد بن علي بن منصور
  nisba:
    - الحصكفي
    - المقدسي
sources:
  - work: kahhala
    at: 11/65
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
