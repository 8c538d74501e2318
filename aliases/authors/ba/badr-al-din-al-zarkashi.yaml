id: badr-al-din-al-zarkashi
name:
  ar: بدر الدين الزركشي
  en: Badr al-Din al-Zarkashi
  translit: Badr al-Dīn al-Zarkashī
born: 745
died: 794
prominence: 4
school: shafii
tradition: sunni
fields:
  - jurist
  - legal-theorist
regions:
  - egypt
teachers:
  - al-isnawi
  - siraj-al-din-al-bulqini
  - ibn-kathir
  - mughultay
aliases:
  known-as:
    - الزركشي
  full:
    - محمد بن عبد الله بن بهادر
    - محمد بن بهادر بن عبد الله
  kunya:
    - أبو عبد الله
  laqab:
    - بدر الدين
  nisba:
    - الزركشي
    - المصري
    - الشافعي
ids:
  shamela: 93
  openiti: 0794BadrDinZarkashi
  wikidata: Q4322459
  viaf: "17352036"
  tdv: zerkesi-bedreddin
note: Shafi'i legal theorist and Qur'an scholar of Cairo, not the Hanbali commentator on al-Khiraqi.
sources:
  - work: kahhala
    at: 9/121
    for:
      - name
      - born
      - died
      - school
  - work: kahhala
    at: 10/205
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/174
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: zerkesi-bedreddin
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
