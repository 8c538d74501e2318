id: wali-al-din-al-iraqi
name:
  ar: ولي الدين العراقي
  en: Wali al-Din al-Iraqi
born: 762
died: 826
prominence: 2
school: shafii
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
  - work: kahhala
    at: 1/270
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/123
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-iraki
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
