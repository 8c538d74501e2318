- id: al-quraniyyun-nashatuhum-aqaiduhum-adillatuhum
  name:
    ar: "القرآنيون: نشأتهم، عقائدهم، أدلتهم"
    en: al-Qur'aniyyun Nash'atuhum Aqa'iduhum Adillatuhum
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 32184
      publisher: دار القبس
      place: دمشق
      year: 1432/2011
  review:
    status: model-labelled
