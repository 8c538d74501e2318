- id: munis-al-ahbab
  name:
    ar: مؤنس الأحباب
    en: Mu'nis al-Ahbab
    translit: Muʼnis al-aḥbāb
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1911
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/471
      for:
        - name
        - author
    - work: fihrist
      at: work_21401
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: insha-yi-murvarid
  name:
    ar: إنشاي مرواريد
    en: Insha-yi Murvarid
    translit: Inshā-yi Murvārīd
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_10232
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
