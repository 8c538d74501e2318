id: abu-hakim-al-khabri
name:
  ar: أبو حكيم الخبري
  en: Abu Hakim al-Khabri
died: 476
prominence: 2
school: shafii
fields:
  - jurist
  - mathematician
regions:
  - iraq
aliases:
  full:
    - عبد الله بن إبراهيم بن عبد الله
  kunya:
    - أبو حكيم
sources:
  - work: kahhala
    at: 6/17
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/452
    for:
      - name
      - died
      - school
review:
  status: model-labelled
