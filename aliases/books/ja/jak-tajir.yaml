- id: harakat-al-tarjama
  name:
    ar: حركة الترجمة بمصر خلال القرن التاسع عشر
    en: Harakat al-Tarjama bi-Misr Khilala al-Qarn al-Tasi Ashar
    translit: Ḥarakat al-tarjamah bi-Miṣr khilāla al-qarn al-tāsiʻ ʻashar
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1371JaquesTajir.HarakatTarjamaBiMisr
  sources:
    - work: kahhala
      at: 3/108
      for:
        - name
        - author
    - work: openiti
      at: 1371JaquesTajir.HarakatTarjamaBiMisr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqbat-wa-muslimun
  name:
    ar: أقباط ومسلمون
    en: Aqbat wa-Muslimun
    translit: Aqbāṭ wa-Muslimūn
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1371JaquesTajir.AqbatWaMuslimun
  sources:
    - work: kahhala
      at: 3/108
      for:
        - name
        - author
    - work: openiti
      at: 1371JaquesTajir.AqbatWaMuslimun
      for:
        - name
        - author
  review:
    status: model-labelled
