id: al-qushayri
name:
  ar: القشيري
  en: al-Qushayri
  translit: al-Qushayrī
born: 376
died: 465
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - sufi
  - theologian
regions:
  - khurasan
teachers:
  - ibn-furak
  - abu-abd-al-rahman-al-sulami
aliases:
  full:
    - عبد الكريم بن هوازن بن عبد الملك
  kunya:
    - أبو القاسم
  laqab:
    - زين الإسلام
  nisba:
    - القشيري
    - النيسابوري
    - الشافعي
ids:
  shamela: 125
  openiti: 0465IbnHawazinQushayri
  wikidata: Q4115259
  viaf: "68980610"
  tdv: kuseyri-abdulkerim-b-hevazin
note: Sufi and Ash'ari theologian of Nishapur.
sources:
  - work: kahhala
    at: 6/6
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/607
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: القشيري
    for:
      - name
      - born
      - died
  - work: tdv
    at: kuseyri-abdulkerim-b-hevazin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
