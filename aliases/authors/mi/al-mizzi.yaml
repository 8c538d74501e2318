id: al-mizzi
name:
  ar: المزي
  en: al-Mizzi
  translit: al-Mizzī
born: 654
died: 742
prominence: 4
school: shafii
tradition: sunni
regions:
  - syria
teachers:
  - al-nawawi
  - ibn-abi-umar-al-maqdisi
aliases:
  full:
    - يوسف بن عبد الرحمن بن يوسف
  kunya:
    - أبو الحجاج
  laqab:
    - جمال الدين
  nisba:
    - المزي
    - القضاعي
    - الكلبي
    - الدمشقي
    - الشافعي
ids:
  shamela: 328
  openiti: 0742Mizzi
  wikidata: Q3607449
  tdv: mizzi-yusuf-b-abdurrahman
note: Traditionist of Damascus, authority on the transmitters of the Six Books.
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
