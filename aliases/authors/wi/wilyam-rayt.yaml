id: wilyam-rayt
name:
  ar: وليم رايت
  en: Wilyam Rayt
born: 1245
died: 1305 or 1306
prominence: 2
fields:
  - philologist
regions:
  - europe
aliases:
  regional:
    - William Wright
sources:
  - work: kahhala
    at: 13/172
    for:
      - name
      - born
    says:
      died: 1305
review:
  status: model-labelled
