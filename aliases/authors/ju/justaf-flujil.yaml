id: justaf-flujil
name:
  ar: جستاف فلوجل
  en: Justaf Flujil
born: 1217
died: 1287
prominence: 2
fields:
  - philologist
  - bibliographer
regions:
  - europe
aliases:
  known-as:
    - فلوجل
  regional:
    - Gustav Flügel
sources:
  - work: kahhala
    at: 3/130
    for:
      - name
      - born
      - died
review:
  status: model-labelled
