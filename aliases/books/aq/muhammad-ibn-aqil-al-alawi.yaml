- id: al-atb-al-jamil
  name:
    ar: العتب الجميل
    en: al-Atb al-Jamil
    translit: al-ʻAtb al-jamīl
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 1350IbnCaqilCalawi.CatbJamil
  sources:
    - work: openiti
      at: 1350IbnCaqilCalawi.CatbJamil
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasaih-al-kafiya
  name:
    ar: النصائح الكافية
    en: al-Nasa'ih al-Kafiya
    translit: al-Naṣāʼiḥ al-kāfiyah
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1350IbnCaqilCalawi.NasaihKafiya
  sources:
    - work: openiti
      at: 1350IbnCaqilCalawi.NasaihKafiya
      for:
        - name
        - author
  review:
    status: model-labelled
