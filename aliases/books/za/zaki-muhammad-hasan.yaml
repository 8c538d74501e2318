- id: al-fann-al-islami
  name:
    ar: الفن الإسلامي في مصر
    en: al-Fann al-Islami fi Misr
    translit: al-Fann al-Islāmī fī Miṣr
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1376ZakiMuhammadHasan.FannIslamiFiMisr
  sources:
    - work: openiti
      at: 1376ZakiMuhammadHasan.FannIslamiFiMisr
      for:
        - name
        - author
  review:
    status: model-labelled
