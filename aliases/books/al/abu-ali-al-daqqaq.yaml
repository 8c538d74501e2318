- id: al-dahaya-li-al-daqqaq
  name:
    ar: الضحايا للدقاق
    en: al-Dahaya li-l-Daqqaq
    translit: al-Ḍaḥāyā lil-Daqqāq
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/274
      for:
        - name
        - author
    - work: kahhala
      at: 3/261
      for:
        - name
        - author
  review:
    status: model-labelled
