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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
