id: alam-al-din-al-iraqi
name:
  ar: علم الدين العراقي
  en: Alam al-Din al-Iraqi
  translit: ʻAlam al-Dīn al-ʻIrāqī
born: 623
died: 704
prominence: 2
school: shafii
fields:
  - exegete
regions:
  - egypt
aliases:
  full:
    - عبد الكريم بن علي بن عمر
  nisba:
    - الأنصاري
sources:
  - work: kahhala
    at: 5/319
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/610
    for:
      - name
      - born
      - died
review:
  status: model-labelled
