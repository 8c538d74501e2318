id: ahmad-al-muta
name:
  ar: أحمد المطاع
  en: Ahmad al-Muta
  translit: Aḥmad al-Muṭāʻ
died: 1367
prominence: 1
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - أحمد بن أحمد بن محمد
ids:
  openiti: 1367AhmadMutac
sources:
  - work: openiti
    at: 1367AhmadMutac
    for:
      - name
      - died
review:
  status: model-labelled
