- id: al-barahin-al-qatia
  name:
    ar: البراهين القاطعة في شرح تجريد العقائد الساطعة
    en: al-Barahin al-Qati'a fi Sharh Tajrid al-Aqa'id al-Sati'a
    translit: al-Barāhīn al-qāṭiʻah fī sharḥ Tajrīd al-ʻaqāʼid al-sāṭiʻah
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - tajrid-al-itiqad
  ids:
    openiti: 1263JacfarSharicatMadarAstarabadi.BarahinQatica
  sources:
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 1/175
      for:
        - name
        - author
    - work: kahhala
      at: 3/134
      for:
        - name
        - author
    - work: openiti
      at: 1263JacfarSharicatMadarAstarabadi.BarahinQatica
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawalid-al-ahkam
  name:
    ar: مواليد الأحكام
    en: Mawalid al-Ahkam
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/134
      for:
        - name
        - author
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 2/600
      for:
        - name
        - author
  review:
    status: model-labelled
