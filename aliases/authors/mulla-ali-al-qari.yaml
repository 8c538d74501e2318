id: mulla-ali-al-qari
name:
  ar: ملا علي القاري
  en: Mulla Ali al-Qari
died: 1014
prominence: 4
aliases:
  known-as:
    - علي القاري
    - القاري
  full:
    - علي بن سلطان محمد
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - القاري
    - الهروي
    - المكي
    - الحنفي
ids:
  shamela: 421
  openiti: 1014MullaCaliQari
  wikidata: Q2836379
review:
  status: model-labelled
