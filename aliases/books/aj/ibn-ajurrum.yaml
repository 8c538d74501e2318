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
