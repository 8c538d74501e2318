id: ibn-zamrak
name:
  ar: ابن زمرك
  en: Ibn Zamrak
  translit: Ibn Zamrak
born: 733
died: about 793
prominence: 3
fields:
  - poet
  - statesman
regions:
  - andalus
aliases:
  full:
    - محمد بن يوسف بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الصريحي
ids:
  openiti: 0795IbnZumruq
sources:
  - work: kahhala
    at: 12/135
    for:
      - name
      - born
    says:
      died: 793
  - work: openiti
    at: 0795IbnZumruq
    for:
      - name
review:
  status: model-labelled
