- id: umdat-dhawi-al-basair
  name:
    ar: عمدة ذوي البصائر لحل مبهمات الأشباه والنظائر
    en: Umdat Dhawi al-Basa'ir li-Hall Mubhamat al-Ashbah wa-l-Naza'ir
    translit: ʻUmdat dhawī al-baṣāʼir li-ḥall mubhamāt al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  sources:
    - work: tdv
      at: pirizade-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled
