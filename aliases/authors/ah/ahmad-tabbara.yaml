id: ahmad-tabbara
name:
  ar: أحمد طبارة
  en: Ahmad Tabbara
born: 1288
died: 1334
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - أحمد بن حسن
  nisba:
    - البيروتي
sources:
  - work: kahhala
    at: 1/197
    for:
      - name
      - born
      - died
review:
  status: model-labelled
