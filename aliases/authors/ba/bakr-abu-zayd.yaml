id: bakr-abu-zayd
name:
  ar: بكر أبو زيد
  en: Bakr Abu Zayd
  translit: Bakr Abū Zayd
born: about 1365
died: 1429
prominence: 3
school: hanbali
tradition: sunni
fields:
  - jurist
regions:
  - najd
  - hijaz
teachers:
  - ibn-baz
  - muhammad-al-amin-al-shinqiti
aliases:
  full:
    - بكر بن عبد الله أبو زيد
ids:
  shamela: 145
  openiti: 1429BakrIbnCabdAllah
  wikidata: Q12198850
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
