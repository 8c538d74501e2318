id: nur-al-din-al-haythami
name:
  ar: نور الدين الهيثمي
  en: Nur al-Din al-Haythami
died: 807
prominence: 4
aliases:
  known-as:
    - الهيثمي
  full:
    - علي بن أبي بكر بن سليمان
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - الهيثمي
    - المصري
    - الشافعي
ids:
  shamela: 260
  openiti: 0807NurDinHaythami
  wikidata: Q4725309
review:
  status: model-labelled
