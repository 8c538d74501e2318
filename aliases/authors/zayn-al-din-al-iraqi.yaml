id: zayn-al-din-al-iraqi
name:
  ar: زين الدين العراقي
  en: Zayn al-Din al-Iraqi
died: 806
prominence: 4
aliases:
  known-as:
    - العراقي
    - الحافظ العراقي
  full:
    - عبد الرحيم بن الحسين بن عبد الرحمن
  kunya:
    - أبو الفضل
  laqab:
    - زين الدين
  nisba:
    - العراقي
    - الكردي
    - المصري
    - الشافعي
ids:
  shamela: 252
  openiti: 0806IbnHusaynZaynDinCiraqi
  wikidata: Q4664581
review:
  status: model-labelled
