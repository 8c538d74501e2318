id: al-qushayri
name:
  ar: القشيري
  en: al-Qushayri
died: 465
prominence: 4
aliases:
  full:
    - عبد الكريم بن هوازن بن عبد الملك
  kunya:
    - أبو القاسم
  laqab:
    - زين الإسلام
  nisba:
    - القشيري
    - النيسابوري
    - الشافعي
ids:
  shamela: 125
  openiti: 0465IbnHawazinQushayri
  wikidata: Q4115259
review:
  status: model-labelled
