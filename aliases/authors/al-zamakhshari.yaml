id: al-zamakhshari
name:
  ar: الزمخشري
  en: al-Zamakhshari
died: 538
prominence: 4
aliases:
  known-as:
    - صاحب الكشاف
  full:
    - محمود بن عمر بن محمد
  kunya:
    - أبو القاسم
  laqab:
    - جار الله
  nisba:
    - الزمخشري
    - الخوارزمي
    - المعتزلي
    - الحنفي
ids:
  shamela: 108
  openiti: 0538JarAllahZamakhshari
  wikidata: Q482451
review:
  status: model-labelled
