- id: sirr-al-fasaha
  name:
    ar: سر الفصاحة
    en: Sirr al-Fasaha
    translit: Sirr al-faṣāḥah
  genres:
    - rhetoric
  prominence: 3
  aliases:
    english-gloss:
      - The Secret of Eloquence
  editions:
    - shamela: 11239
      publisher: دار الكتب العلمية
      year: 1402/1982
      volumes: 1
  ids:
    openiti: 0466IbnSinanKhafaji.SirrFasaha
  sources:
    - work: kashf
      at: 2/988
      for:
        - name
        - author
    - work: kahhala
      at: 6/120
      for:
        - name
        - author
    - work: zirikli
      at: ابن سنان الخفاجي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-sinan-al-khafaji
  name:
    ar: ديوان ابن سنان الخفاجي
    en: Diwan Ibn Sinan al-Khafaji
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0466IbnSinanKhafaji.Diwan
  sources:
    - work: hadiyya
      at: 1/452
      for:
        - author
    - work: kahhala
      at: 6/120
      for:
        - author
    - work: zirikli
      at: ابن سنان الخفاجي
      for:
        - author
    - work: openiti
      at: 0466IbnSinanKhafaji.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
