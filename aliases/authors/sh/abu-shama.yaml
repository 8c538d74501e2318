id: abu-shama
name:
  ar: أبو شامة المقدسي
  en: Abu Shama al-Maqdisi
  translit: Abū Shāmah al-Maqdisī
born: 599
died: 665
prominence: 3
school: shafii
tradition: sunni
fields:
  - historian
regions:
  - syria
teachers:
  - al-izz-ibn-abd-al-salam
  - ibn-al-salah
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
  lc: n80137503
  tdv: ebu-same-el-makdisi
sources:
  - work: kahhala
    at: 5/125
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/524
    for:
      - name
      - died
      - school
    says:
      born: 596
  - work: tdv
    at: ebu-same-el-makdisi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
