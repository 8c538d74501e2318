id: al-khatib-al-baghdadi
name:
  ar: الخطيب البغدادي
  en: al-Khatib al-Baghdadi
died: 463
prominence: 4
aliases:
  known-as:
    - الخطيب
  full:
    - أحمد بن علي بن ثابت
  kunya:
    - أبو بكر
  laqab:
    - الخطيب
  nisba:
    - البغدادي
    - الشافعي
ids:
  shamela: 246
  openiti: 0463KhatibBaghdadi
  wikidata: Q557961
review:
  status: model-labelled
