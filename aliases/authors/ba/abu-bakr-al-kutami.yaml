id: abu-bakr-al-kutami
name:
  ar: أبو بكر الكتامي
  en: Abu Bakr al-Kutami
died: 1051
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - أبو بكر بن صالح
  nisba:
    - الكتامي
    - المصري
sources:
  - work: kahhala
    at: 3/63
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/240
    for:
      - name
      - died
      - school
review:
  status: model-labelled
