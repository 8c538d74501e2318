id: bakr-abu-zayd
name:
  ar: بكر أبو زيد
  en: Bakr Abu Zayd
died: 1429
prominence: 3
aliases:
  full:
    - بكر بن عبد الله أبو زيد
ids:
  shamela: 145
  openiti: 1429BakrIbnCabdAllah
  wikidata: Q12198850
review:
  status: model-labelled
