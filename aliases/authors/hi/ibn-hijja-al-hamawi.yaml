id: ibn-hijja-al-hamawi
name:
  ar: ابن حجة الحموي
  en: Ibn Hijja al-Hamawi
born: 767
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
  - work: kahhala
    at: 3/67
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/731
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن حجة الحموي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-hicce
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
