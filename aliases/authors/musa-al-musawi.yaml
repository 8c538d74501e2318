id: musa-al-musawi
name:
  ar: موسى الموسوي
  en: Musa al-Musawi
died: after 1408
prominence: 1
ids:
  shamela: 200
review:
  status: model-labelled
