id: al-khazin
name:
  ar: الخازن
  en: al-Khazin
died: 741
prominence: 3
aliases:
  full:
    - علي بن محمد بن إبراهيم
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - الشيحي
    - البغدادي
    - الشافعي
ids:
  shamela: 111
  openiti: 0741KhazinBaghdadi
  wikidata: Q17521123
review:
  status: model-labelled
