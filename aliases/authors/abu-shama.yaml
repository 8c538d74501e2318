id: abu-shama
name:
  ar: أبو شامة المقدسي
  en: Abu Shama al-Maqdisi
died: 665
prominence: 3
aliases:
  known-as:
    - أبو شامة
  full:
    - عبد الرحمن بن إسماعيل بن إبراهيم
  kunya:
    - أبو القاسم
  laqab:
    - شهاب الدين
  nisba:
    - المقدسي
    - الدمشقي
    - الشافعي
ids:
  shamela: 754
  openiti: 0665AbuShama
  wikidata: Q481455
review:
  status: model-labelled
