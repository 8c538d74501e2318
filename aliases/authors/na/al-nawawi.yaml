id: al-nawawi
name:
  ar: النووي
  en: al-Nawawi
  translit: al-Nawawī
born: 631
died: 676
prominence: 5
school: shafii
tradition: sunni
regions:
  - syria
teachers:
  - ibn-malik
  - ibn-abi-umar-al-maqdisi
aliases:
  known-as:
    - النواوي
  full:
    - يحيى بن شرف بن مري
  kunya:
    - أبو زكريا
  laqab:
    - محيي الدين
  nisba:
    - النووي
    - الحزامي
    - الحوراني
    - الدمشقي
    - الشافعي
ids:
  shamela: 44
  openiti: 0676Nawawi
  wikidata: Q293571
  viaf: "90059668"
  lc: n82009538
  tdv: nevevi
note: Shafi'i jurist and traditionist of Damascus.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
