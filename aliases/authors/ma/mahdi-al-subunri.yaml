id: mahdi-al-subunri
name:
  ar: مهدي الصبنري
  en: Mahdi al-Subunri
  translit: Mahdī al-Ṣubunrī
died: 815
prominence: 2
fields:
  - physician
regions:
  - yemen
aliases:
  full:
    - مهدي بن علي بن إبراهيم
sources:
  - work: kahhala
    at: 10/300
    for:
      - name
      - died
  - work: kahhala
    at: 12/55
    for:
      - name
      - died
  - work: hadiyya
    at: 2/484
    for:
      - name
      - died
  - work: fihrist
    at: person_29465160
    for:
      - name
review:
  status: model-labelled
