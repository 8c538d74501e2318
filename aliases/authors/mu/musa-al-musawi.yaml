id: musa-al-musawi
name:
  ar: موسى الموسوي
  en: Musa al-Musawi
died: after 1408
prominence: 1
ids:
  shamela: 200
disagreements:
  - about: died
    shamela: 200
    reason: He was still publishing in 1408, years after the date in the catalogue.
review:
  status: model-labelled
