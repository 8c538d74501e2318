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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
