id: abu-al-shaykh-al-isbahani
name:
  ar: أبو الشيخ الأصبهاني
  en: Abu al-Shaykh al-Isbahani
  translit: Abū al-Shaykh al-Iṣbahānī
born: 274
died: 369
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - iran
teachers:
  - ibn-abi-asim
  - al-bazzar
  - abu-yala-al-mawsili
aliases:
  known-as:
    - أبو الشيخ
  full:
    - عبد الله بن محمد بن جعفر بن حيان
  kunya:
    - أبو محمد
    - أبو الشيخ
  nisba:
    - الأصبهاني
    - الأصفهاني
    - الأنصاري
ids:
  shamela: 265
  openiti: 0369AbuShaykhIsbahani
  wikidata: Q20383638
  tdv: ebus-seyh
sources:
  - work: kahhala
    at: 6/114
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/447
    for:
      - name
      - died
  - work: tdv
    at: ebus-seyh
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
