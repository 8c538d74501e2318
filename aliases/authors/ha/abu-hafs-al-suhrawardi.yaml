id: abu-hafs-al-suhrawardi
name:
  ar: أبو حفص السهروردي
  en: Abu Hafs al-Suhrawardi
  translit: Abū Ḥafṣ al-Suhrawardī
born: 539
died: 632
prominence: 3
school: shafii
tradition: sunni
fields:
  - sufi
regions:
  - iraq
teachers:
  - abu-al-najib-al-suhrawardi
aliases:
  known-as:
    - السهروردي
  full:
    - عمر بن محمد بن عبد الله
  kunya:
    - أبو حفص
  laqab:
    - شهاب الدين
  nisba:
    - السهروردي
    - البكري
    - الشافعي
ids:
  shamela: 1849
  openiti: 0632AbuHafsSuhrawardi
  wikidata: Q3180928
  viaf: "5063727"
  tdv: suhreverdi-sehabeddin
note: Sufi master of Baghdad, not the philosopher al-Suhrawardi al-Maqtul.
sources:
  - work: kahhala
    at: 7/313
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/785
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: suhreverdi-sehabeddin
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
