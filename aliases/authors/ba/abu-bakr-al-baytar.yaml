id: abu-bakr-al-baytar
name:
  ar: أبو بكر البيطار
  en: Abu Bakr al-Baytar
  translit: Abū Bakr al-Bayṭār
died: about 741
prominence: 2
fields:
  - physician
regions:
  - egypt
sources:
  - work: kahhala
    at: 3/76
    for:
      - name
    says:
      died: alive before 741
  - work: fihrist
    at: person_51782782
    for:
      - name
review:
  status: model-labelled
