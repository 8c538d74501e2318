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
  - work: kahhala
    at: 8/27
    for:
      - name
    says:
      died: 610
  - work: hadiyya
    at: 1/807
    for:
      - name
      - died
  - work: tdv
    at: cezuli-isa-b-abdulaziz
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
