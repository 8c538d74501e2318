- id: iksir-i-dawlat
  name:
    ar: إكسير دولت
    en: Iksir-i Dawlat
    translit: Iksīr-i dawlat
  language: ota
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/277
      for:
        - name
        - author
    - work: idah
      at: 1/115
      for:
        - name
        - author
        - language
    - work: tdv
      at: nergisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khamsah-li-narkisi-zadah
  name:
    ar: خمسه لنركسي زاده
    en: Khamsah li-Narkisi Zadah
    translit: Khamsah li-Narkisī Zādah
  language: ota
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: nergisi
      for:
        - name
        - author
  review:
    status: model-labelled
