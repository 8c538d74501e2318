- id: al-arbaun-muhammad-ibn-yahya-al-naysaburi
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29785
  ids:
    openiti: 0548IbnYahyaAbuSacdNaysaburi.Arbacuna
  sources:
    - work: openiti
      at: 0548IbnYahyaAbuSacdNaysaburi.Arbacuna
      for:
        - author
    - work: shamela
      at: "29785"
      for:
        - author
  review:
    status: model-labelled

- id: al-intisaf-fi-masail-al-khilaf
  name:
    ar: الانتصاف في مسائل الخلاف
    en: al-Intisaf fi Masa'il al-Khilaf
    translit: al-Intiṣāf fī masāʼil al-khilāf
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/174
      for:
        - name
        - author
    - work: hadiyya
      at: 2/91
      for:
        - name
        - author
    - work: kahhala
      at: 12/111
      for:
        - author
  review:
    status: model-labelled
