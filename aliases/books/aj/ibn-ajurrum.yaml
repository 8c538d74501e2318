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
  ids:
    openiti: 0723IbnAjrum.Ajrumiyya
  review:
    status: model-labelled
