- id: al-rawd-al-mitar
  name:
    ar: الروض المعطار في خبر الأقطار
    en: al-Rawd al-Mi'tar
    translit: al-Rawḍ al-miʻṭār fī khabar al-aqṭār
  genres:
    - geography
  prominence: 3
  aliases:
    short-title:
      - الروض المعطار
    english-gloss:
      - The Book of the Fragrant Garden
  translations:
    - language: fr
      title: La Péninsule ibérique au Moyen Âge
  editions:
    - shamela: 1043
  ids:
    openiti: 0900IbnCabdMuncimHimyari.RawdMictar
  sources:
    - work: kahhala
      at: 11/238
      for:
        - author
  review:
    status: model-labelled

- id: sifat-jazirat-al-andalus
  name:
    ar: صفة جزيرة الأندلس
    en: Sifat Jazirat al-Andalus
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 1344
      publisher: دار الجيل
      place: بيروت
      year: 1408/1988
      volumes: 1
  relations:
    part-of:
      - al-rawd-al-mitar
  note: The entries on al-Andalus, as Lévi-Provençal selected them.
  review:
    status: model-labelled
