id: ibn-daqiq-al-id
name:
  ar: ابن دقيق العيد
  en: Ibn Daqiq al-Id
died: 702
prominence: 4
aliases:
  full:
    - محمد بن علي بن وهب بن مطيع
  kunya:
    - أبو الفتح
  laqab:
    - تقي الدين
  nisba:
    - القشيري
    - المنفلوطي
    - القوصي
ids:
  shamela: 589
  openiti: 0702IbnDaqiqCidQushayri
  wikidata: Q6535677
review:
  status: model-labelled
