id: ibn-abi-umar-al-maqdisi
name:
  ar: ابن أبي عمر المقدسي
  en: Ibn Abi Umar al-Maqdisi
died: 682
prominence: 3
aliases:
  known-as:
    - ابن أبي عمر
    - شمس الدين ابن قدامة
  full:
    - عبد الرحمن بن محمد بن أحمد بن قدامة
  kunya:
    - أبو الفرج
  laqab:
    - شمس الدين
  nisba:
    - المقدسي
    - الحنبلي
ids:
  shamela: 578
  openiti: 0682CabdRahmanIbnQudama
  wikidata: Q25452443
review:
  status: model-labelled
