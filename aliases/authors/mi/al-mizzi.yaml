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
fields:
  - traditionist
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
  - work: kahhala
    at: 13/308
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/556
    for:
      - name
      - born
    says:
      died: 744
  - work: zirikli
    at: الحافظ المزي
    for:
      - name
      - born
      - died
  - work: tdv
    at: mizzi-yusuf-b-abdurrahman
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
