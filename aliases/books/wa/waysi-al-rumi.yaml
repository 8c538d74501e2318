- id: durrat-al-taj-fi-sirat-sahib-al-miraj
  name:
    ar: درة التاج في سيرة صاحب المعراج
    en: Durrat al-Taj fi Sirat Sahib al-Mi'raj
    translit: Durrat al-tāj fī sīrat ṣāḥib al-miʻrāj
  language: ota
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/738
      for:
        - name
        - author
    - work: hadiyya
      at: 1/228
      for:
        - name
        - author
        - language
    - work: tdv
      at: veysi
      for:
        - name
        - author
    - work: fihrist
      at: work_10257
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: maraj-al-bahrayn-li-waysi-al-rumi
  name:
    ar: مرج البحرين لويسي الرومي
    en: Maraj al-Bahrayn li-Waysi al-Rumi
    translit: Maraj al-baḥrayn li-Waysī al-Rūmī
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/228
      for:
        - name
        - author
    - work: kahhala
      at: 3/27
      for:
        - name
        - author
    - work: tdv
      at: veysi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khwabnama-waysi-al-rumi
  name:
    ar: خواب نامه لويسي الرومي
    en: Khwabnama li-Waysi al-Rumi
  language: ota
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/228
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
