id: abu-hamid-al-ghazali
name:
  ar: أبو حامد الغزالي
  en: Abu Hamid al-Ghazali
died: 505
prominence: 5
aliases:
  known-as:
    - الغزالي
  full:
    - محمد بن محمد بن محمد بن أحمد
  kunya:
    - أبو حامد
  laqab:
    - زين الدين
  nisba:
    - الغزالي
    - الطوسي
    - الشافعي
  epithet:
    - حجة الإسلام
  exonym:
    - Algazel
ids:
  shamela: 619
  openiti: 0505Ghazali
  wikidata: Q9546
review:
  status: model-labelled
