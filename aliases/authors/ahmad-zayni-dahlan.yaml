id: ahmad-zayni-dahlan
name:
  ar: أحمد زيني دحلان
  en: Ahmad Zayni Dahlan
died: 1304
prominence: 3
aliases:
  known-as:
    - زيني دحلان
    - أحمد دحلان
  full:
    - أحمد بن زيني دحلان
  nisba:
    - المكي
    - الشافعي
ids:
  shamela: 2392
  openiti: 1304Dahlan
  wikidata: Q12178897
review:
  status: model-labelled
