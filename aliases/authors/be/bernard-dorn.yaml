id: bernard-dorn
name:
  ar: برنارد دورن
  en: Bernard Dorn
born: 1220
died: 1298
prominence: 1
fields:
  - bibliographer
  - philologist
regions:
  - europe
aliases:
  regional:
    - Bernhard Dorn
sources:
  - work: kahhala
    at: 3/43
    for:
      - name
      - born
      - died
review:
  status: model-labelled
