id: al-jawaliqi
name:
  ar: الجواليقي
  en: al-Jawaliqi
born: 466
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
  - work: kahhala
    at: 13/53
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/483
    for:
      - name
      - born
    says:
      died: 539
  - work: tdv
    at: cevaliki-mevhub-b-ahmed
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
