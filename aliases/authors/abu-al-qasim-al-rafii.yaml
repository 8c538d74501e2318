id: abu-al-qasim-al-rafii
name:
  ar: أبو القاسم الرافعي
  en: Abu al-Qasim al-Rafi'i
died: 623
prominence: 4
aliases:
  known-as:
    - الرافعي
  full:
    - عبد الكريم بن محمد بن عبد الكريم
  kunya:
    - أبو القاسم
  laqab:
    - إمام الدين
  nisba:
    - الرافعي
    - القزويني
    - الشافعي
ids:
  shamela: 434
  openiti: 0623AbuQasimRafici
  wikidata: Q12177809
review:
  status: model-labelled
