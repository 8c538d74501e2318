- id: al-arwah-al-haira
  name:
    ar: الأرواح الحائرة
    en: al-Arwah al-Ha'ira
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 13/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dik-al-jinn-al-himsi-nasib-arida
  name:
    ar: ديك الجن الحمصي لنسيب عريضة
    en: Dik al-Jinn al-Himsi li-Nasib Arida
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/84
      for:
        - name
        - author
  review:
    status: model-labelled
