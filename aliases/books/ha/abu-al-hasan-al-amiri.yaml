- id: al-ilam-bi-manaqib-al-islam
  name:
    ar: الإعلام بمناقب الإسلام
    en: al-I'lam bi-Manaqib al-Islam
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled

- id: al-amad-ala-al-abad
  name:
    ar: الأمد على الأبد
    en: al-Amad ala al-Abad
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - A Muslim Philosopher on the Soul and Its Fate
  sources:
    - work: kashf
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-saada-wa-al-isad
  name:
    ar: السعادة والإسعاد
    en: al-Sa'ada wa-l-Is'ad
    translit: al-Saʻādah wa-al-isʻād
  attribution: disputed
  attribution_note: Its ascription to al-Amiri has been questioned.
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 0381MuhammadIbnYusufCamiri.SacadaWaIscad
  sources:
    - work: openiti
      at: 0381MuhammadIbnYusufCamiri.SacadaWaIscad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibsar-wa-al-mubsar
  name:
    ar: الإبصار والمبصر
    en: al-Ibsar wa-l-Mubsar
    translit: al-Ibṣār wa-al-mubṣar
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kahhala
      at: 12/127
      for:
        - name
        - author
    - work: tdv
      at: amiri-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled
