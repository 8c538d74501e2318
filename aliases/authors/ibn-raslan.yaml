id: ibn-raslan
name:
  ar: ابن رسلان
  en: Ibn Raslan
died: 844
prominence: 3
aliases:
  full:
    - أحمد بن حسين بن حسن بن علي بن رسلان
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الرملي
    - المقدسي
    - الشافعي
ids:
  shamela: 1678
  openiti: 0844IbnHusaynIbnRaslanRamli
  wikidata: Q6532983
review:
  status: model-labelled
