id: ibn-afiyun-al-ghafiqi
name:
  ar: ابن عفيون الغافقي
  en: Ibn Afiyun al-Ghafiqi
born: 518
died: after 584
prominence: 1
fields:
  - litterateur
regions:
  - andalus
aliases:
  full:
    - محمد بن أبي بكر بن يوسف
  kunya:
    - أبو عمر
  nisba:
    - الغافقي
    - الشاطبي
sources:
  - work: kahhala
    at: 9/119
    for:
      - name
      - born
    says:
      died: 584
review:
  status: model-labelled
