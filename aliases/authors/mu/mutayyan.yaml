id: mutayyan
name:
  ar: مطين
  en: Mutayyan
born: 202
died: 297
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله بن سليمان
  kunya:
    - أبو جعفر
  nisba:
    - الحضرمي
    - الكوفي
ids:
  shamela: 2567
  tdv: mutayyen
sources:
  - work: kahhala
    at: 10/218
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/23
    for:
      - name
      - born
      - died
  - work: tdv
    at: mutayyen
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
