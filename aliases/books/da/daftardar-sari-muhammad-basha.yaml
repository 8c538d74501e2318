- id: zubdah-i-vaqayiat
  name:
    ar: زبده وقايعات
    en: Zubdah-i Vaqayi'at
    translit: Zubdah-i vaqāyiʻāt
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: defterdar-sari-mehmed-pasa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasaih-al-wuzara-wa-al-umara
  name:
    ar: نصائح الوزراء والأمراء
    en: Nasa'ih al-Wuzara wa-l-Umara
    translit: Naṣāʼiḥ al-wuzarāʼ wa-al-umarāʼ
  language: ota
  genres:
    - governance
  prominence: 2
  sources:
    - work: tdv
      at: defterdar-sari-mehmed-pasa
      for:
        - name
        - author
  review:
    status: model-labelled
