- id: dirasat-fi-ulum-al-quran-muhammad-bakr-ismail
  name:
    ar: دراسات في علوم القرآن
    en: Dirasat fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 10002
  review:
    status: model-labelled
