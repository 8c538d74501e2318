id: al-firuzabadi
name:
  ar: الفيروزآبادي
  en: al-Firuzabadi
died: 817
prominence: 4
aliases:
  known-as:
    - صاحب القاموس
  full:
    - محمد بن يعقوب بن محمد
  kunya:
    - أبو طاهر
  laqab:
    - مجد الدين
  nisba:
    - الفيروزآبادي
    - الشيرازي
ids:
  shamela: 211
  openiti: 0817MajdDinFiruzabadi
  wikidata: Q4115262
review:
  status: model-labelled
