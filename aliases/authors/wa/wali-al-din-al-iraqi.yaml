id: wali-al-din-al-iraqi
name:
  ar: ولي الدين العراقي
  en: Wali al-Din al-Iraqi
died: 826
prominence: 2
aliases:
  known-as:
    - ابن العراقي
    - أبو زرعة العراقي
  full:
    - أحمد بن عبد الرحيم بن الحسين
  kunya:
    - أبو زرعة
  laqab:
    - ولي الدين
  nisba:
    - العراقي
    - الكردي
    - المصري
    - الشافعي
ids:
  shamela: 253
  openiti: 0826IbnCiraqi
  wikidata: Q12251239
  tdv: ibnul-iraki
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
