id: najib-nassar
name:
  ar: نجيب نصار
  en: Najib Nassar
  translit: Najīb Naṣṣār
died: 1367 or 1368
prominence: 1
regions:
  - palestine
ids:
  openiti: 1368NajibNassar
sources:
  - work: kahhala
    at: 13/82
    for:
      - name
    says:
      died: 1367
  - work: openiti
    at: 1368NajibNassar
    for:
      - name
    says:
      died: 1368
review:
  status: model-labelled
