id: abu-al-amaythal-al-arabi
name:
  ar: أبو العميثل الأعرابي
  en: Abu al-Amaythal al-A'rabi
died: 240
prominence: 2
fields:
  - philologist
  - poet
regions:
  - khurasan
aliases:
  known-as:
    - أبو العميثل
  full:
    - عبد الله بن خليد
sources:
  - work: kahhala
    at: 6/52
    for:
      - name
      - died
review:
  status: model-labelled
