id: ahmad-mustafa-al-maraghi
name:
  ar: أحمد مصطفى المراغي
  en: Ahmad Mustafa al-Maraghi
died: 1371
prominence: 3
aliases:
  known-as:
    - المراغي
  full:
    - أحمد بن مصطفى
  nisba:
    - المراغي
ids:
  shamela: 1328
  openiti: 1371AhmadMustafaMaraghi
  wikidata: Q12179107
review:
  status: model-labelled
