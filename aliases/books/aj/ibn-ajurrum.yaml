- id: al-ajurrumiyya
  name:
    ar: الآجرومية
    en: al-Ajurrumiyya
    translit: al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 5
  aliases:
    full-title:
      - المقدمة الآجرومية في مبادئ علم العربية
    popular-name:
      - المقدمة الآجرومية
      - متن الآجرومية
      - الجرومية
    english-gloss:
      - The Primer of Ibn Ajurrum
  translations:
    - language: id
      title: Matan Jurumiyah
    - language: fr
      title: La Djaroumiya
  editions:
    - shamela: 11371
      publisher: دار الصميعي
      year: 1419/1998
  ids:
    openiti: 0723IbnAjrum.Ajrumiyya
  sources:
    - work: kahhala
      at: 11/215
      for:
        - author
    - work: zirikli
      at: ابن آجروم
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-maani
  name:
    ar: فرائد المعاني في شرح حرز الأماني
    en: Fara'id al-Ma'ani fi Sharh Hirz al-Amani
    translit: Farāʼid al-maʻānī fī sharḥ Ḥirz al-amānī
  genres:
    - recitation
  prominence: 2
  relations:
    commentary-on:
      - al-shatibiyya
  sources:
    - work: zirikli
      at: ابن آجروم
      for:
        - name
        - author
  review:
    status: model-labelled
