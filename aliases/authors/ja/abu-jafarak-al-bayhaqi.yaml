id: abu-jafarak-al-bayhaqi
name:
  ar: أبو جعفرك البيهقي
  en: Abu Ja'farak al-Bayhaqi
  translit: Abū Jaʻfarak al-Bayhaqī
died: 544
prominence: 2
fields:
  - philologist
  - reciter
regions:
  - khurasan
aliases:
  full:
    - أحمد بن علي
sources:
  - work: kahhala
    at: 2/4
    for:
      - name
      - died
  - work: hadiyya
    at: 1/84
    for:
      - name
      - died
  - work: fihrist
    at: person_16268875
    for:
      - name
review:
  status: model-labelled
