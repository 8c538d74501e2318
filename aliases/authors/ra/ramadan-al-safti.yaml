id: ramadan-al-safti
name:
  ar: رمضان السفطي
  en: Ramadan al-Safti
  translit: Ramaḍān al-Safṭī
died: 1158
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - egypt
aliases:
  full:
    - رمضان بن صالح بن عمر
  nisba:
    - الخوانكي
ids:
  tdv: sefti
sources:
  - work: kahhala
    at: 4/172
    for:
      - name
      - died
  - work: hadiyya
    at: 1/371
    for:
      - name
  - work: tdv
    at: sefti
    for:
      - name
      - died
review:
  status: model-labelled
