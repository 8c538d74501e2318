id: abu-musa-al-jazuli
name:
  ar: أبو موسى الجزولي
  en: Abu Musa al-Jazuli
died: 607
prominence: 2
aliases:
  full:
    - عيسى بن عبد العزيز
  kunya:
    - أبو موسى
  nisba:
    - الجزولي
    - المراكشي
ids:
  shamela: 2668
  openiti: 0607AbuMusaJazuli
  wikidata: Q16118364
  tdv: cezuli-isa-b-abdulaziz
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
