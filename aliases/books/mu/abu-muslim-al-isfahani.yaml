- id: jami-al-tawil-li-muhkam-al-tanzil
  name:
    ar: جامع التأويل لمحكم التنزيل
    en: Jami al-Ta'wil li-Muhkam al-Tanzil
    translit: Jāmiʻ al-taʼwīl li-muḥkam al-tanzīl
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/538
      for:
        - name
        - author
    - work: kahhala
      at: 9/97
      for:
        - name
        - author
    - work: tdv
      at: isfahani-ebu-muslim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasikh-wa-al-mansukh-li-abi-muslim-al-isfahani
  name:
    ar: الناسخ والمنسوخ لأبي مسلم الأصفهاني
    en: al-Nasikh wa-l-Mansukh li-Abi Muslim al-Isfahani
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 9/97
      for:
        - name
        - author
    - work: tdv
      at: isfahani-ebu-muslim
      for:
        - name
        - author
  review:
    status: model-labelled
