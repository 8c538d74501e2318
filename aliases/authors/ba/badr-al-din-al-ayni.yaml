id: badr-al-din-al-ayni
name:
  ar: بدر الدين العيني
  en: Badr al-Din al-Ayni
  translit: Badr al-Dīn al-ʻAynī
born: 762
died: 855
prominence: 4
school: hanafi
tradition: sunni
fields:
  - traditionist
  - jurist
  - historian
regions:
  - egypt
teachers:
  - zayn-al-din-al-iraqi
  - siraj-al-din-al-bulqini
  - nur-al-din-al-haythami
aliases:
  known-as:
    - العيني
    - البدر العيني
  full:
    - محمود بن أحمد بن موسى
  kunya:
    - أبو محمد
    - أبو الثناء
  laqab:
    - بدر الدين
  nisba:
    - العيني
    - العينتابي
    - الحنفي
ids:
  shamela: 71
  openiti: 0855BadrDinCayni
  viaf: "79195897"
  tdv: ayni-bedreddin
note: Hanafi chief judge of Cairo, historian and commentator on al-Bukhari.
sources:
  - work: kahhala
    at: 12/150
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/420
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ayni-bedreddin
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
