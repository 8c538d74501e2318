id: al-qalqashandi
name:
  ar: القلقشندي
  en: al-Qalqashandi
  translit: al-Qalqashandī
born: 756
died: 821
prominence: 3
school: shafii
tradition: sunni
fields:
  - litterateur
regions:
  - egypt
teachers:
  - ibn-al-mulaqqin
aliases:
  full:
    - أحمد بن علي بن أحمد
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - القلقشندي
    - الفزاري
ids:
  shamela: 454
  openiti: 0821Qalqashandi
  wikidata: Q400919
  viaf: "110867169"
  lc: n82130725
  tdv: kalkasendi
sources:
  - work: kahhala
    at: 1/317
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/122
    for:
      - name
      - died
      - school
  - work: tdv
    at: kalkasendi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
