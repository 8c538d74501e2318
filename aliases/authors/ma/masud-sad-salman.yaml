id: masud-sad-salman
name:
  ar: مسعود سعد سلمان
  en: Mas'ud Sa'd Salman
  translit: Masʻūd Saʻd Salmān
died: about 515
prominence: 3
fields:
  - poet
regions:
  - south-asia
aliases:
  full:
    - مسعود بن سعد بن سلمان
sources:
  - work: fihrist
    at: person_1588251
    for:
      - name
review:
  status: model-labelled
