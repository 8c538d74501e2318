id: al-jawaliqi
name:
  ar: الجواليقي
  en: al-Jawaliqi
died: 540
prominence: 2
aliases:
  known-as:
    - ابن الجواليقي
  full:
    - موهوب بن أحمد بن محمد
  kunya:
    - أبو منصور
  nisba:
    - الجواليقي
    - البغدادي
ids:
  shamela: 847
  openiti: 0540AbuMansurJawaliqi
  wikidata: Q3292293
  tdv: cevaliki-mevhub-b-ahmed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
