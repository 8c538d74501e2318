- id: akhbar-misr-li-ibn-muyassar
  name:
    ar: أخبار مصر لابن ميسر
    en: Akhbar Misr li-Ibn Muyassar
    translit: Akhbār Miṣr li-Ibn Muyassar
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0677IbnMuyassar.AkhbarMisr
  sources:
    - work: openiti
      at: 0677IbnMuyassar.AkhbarMisr
      for:
        - name
        - author
  review:
    status: model-labelled
