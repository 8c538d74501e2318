id: hasan-tawfiq-al-batumi
name:
  ar: حسن توفيق الباطومي
  en: Hasan Tawfiq al-Batumi
born: 1252
died: 1326
prominence: 1
fields:
  - litterateur
regions:
  - anatolia
aliases:
  nisba:
    - الباطومي
    - القسطنطيني
sources:
  - work: kahhala
    at: 3/211
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/303
    for:
      - name
      - born
      - died
review:
  status: model-labelled
