id: ibn-asakir
name:
  ar: ابن عساكر
  en: Ibn Asakir
  translit: Ibn ʻAsākir
born: 499
died: 571
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - traditionist
  - historian
regions:
  - syria
aliases:
  full:
    - علي بن الحسن بن هبة الله
  kunya:
    - أبو القاسم
  laqab:
    - ثقة الدين
  nisba:
    - الدمشقي
    - الشافعي
ids:
  shamela: 410
  openiti: 0571IbnCasakir
  wikidata: Q565665
  viaf: "40179029"
  lc: n84010727
  tdv: ibn-asakir-ebul-kasim
note: Traditionist and historian of Damascus.
sources:
  - work: kahhala
    at: 7/69
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/701
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: أبو القاسم ابن عساكر
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-asakir-ebul-kasim
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
