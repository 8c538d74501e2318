id: ibn-hijja-al-hamawi
name:
  ar: ابن حجة الحموي
  en: Ibn Hijja al-Hamawi
died: 837
prominence: 2
aliases:
  known-as:
    - ابن حجة
  full:
    - أبو بكر بن علي بن عبد الله
  laqab:
    - تقي الدين
  nisba:
    - الحموي
    - الأزراري
ids:
  shamela: 807
  openiti: 0837IbnHijjaHamawi
  wikidata: Q12202946
  viaf: "22130286"
  tdv: ibn-hicce
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
