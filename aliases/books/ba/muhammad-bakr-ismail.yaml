- id: dirasat-fi-ulum-al-quran-muhammad-bakr-ismail
  name:
    ar: دراسات في علوم القرآن
    en: Dirasat fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 10002
      publisher: دار المنار
      year: 1419/1999
  review:
    status: model-labelled
