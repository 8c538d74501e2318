id: abu-uthman-al-ushnandani
name:
  ar: أبو عثمان الأشنانداني
  en: Abu Uthman al-Ushnandani
  translit: Abū ʻUthmān al-Ushnāndānī
died: 288
prominence: 2
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - سعيد بن هارون
ids:
  openiti: 0288Ushnandani
sources:
  - work: kahhala
    at: 4/233
    for:
      - name
      - died
  - work: fihrist
    at: person_36802384
    for:
      - name
  - work: openiti
    at: 0288Ushnandani
    for:
      - name
      - died
review:
  status: model-labelled
