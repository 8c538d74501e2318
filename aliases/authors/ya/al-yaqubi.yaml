id: al-yaqubi
name:
  ar: اليعقوبي
  en: al-Ya'qubi
  translit: al-Yaʻqūbī
died: after 292
prominence: 3
fields:
  - historian
  - geographer
regions:
  - iraq
  - khurasan
  - egypt
aliases:
  known-as:
    - ابن واضح
  full:
    - أحمد بن إسحاق بن جعفر بن وهب بن واضح
    - أحمد بن أبي يعقوب
  kunya:
    - أبو العباس
  nisba:
    - اليعقوبي
ids:
  shamela: 736
  tdv: yakubi
sources:
  - work: kahhala
    at: 1/161
    for:
      - name
    says:
      died: 284
  - work: hadiyya
    at: 1/52
    says:
      died: 284
  - work: zirikli
    at: اليعقوبي
    for:
      - name
      - died
  - work: tdv
    at: yakubi
    for:
      - name
review:
  status: model-labelled
