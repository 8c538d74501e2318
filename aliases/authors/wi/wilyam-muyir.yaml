id: wilyam-muyir
name:
  ar: وليم موير
  en: Wilyam Muyir
born: 1234
died: 1323
prominence: 2
tradition: christian
fields:
  - historian
regions:
  - europe
  - south-asia
aliases:
  regional:
    - William Muir
sources:
  - work: kahhala
    at: 13/173
    for:
      - name
      - born
      - died
review:
  status: model-labelled
