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
fields:
  - jurist
  - traditionist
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
  - work: kahhala
    at: 13/202
    for:
      - name
      - born
      - school
    says:
      died: 677
  - work: hadiyya
    at: 2/524
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: nevevi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
