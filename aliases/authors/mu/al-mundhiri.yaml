id: al-mundhiri
name:
  ar: المنذري
  en: al-Mundhiri
  translit: al-Mundhirī
born: 581
died: 656
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
regions:
  - egypt
teachers:
  - ibn-qudama
aliases:
  known-as:
    - عبد العظيم المنذري
  full:
    - عبد العظيم بن عبد القوي بن عبد الله
  kunya:
    - أبو محمد
  laqab:
    - زكي الدين
  nisba:
    - المنذري
    - المصري
    - الشافعي
ids:
  shamela: 1207
  openiti: 0656IbnCabdQawiMundhiri
  wikidata: Q12193844
  viaf: "90039178"
  tdv: munziri
note: Traditionist of Cairo, compiler of al-Targhib wa-l-Tarhib.
sources:
  - work: kahhala
    at: 5/264
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/586
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: المنذري
    for:
      - name
      - born
      - died
  - work: tdv
    at: munziri
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
