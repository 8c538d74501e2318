- id: tashil-al-siab-fi-ilmay-al-faraid-wa-l-hisab
  name:
    ar: تسهيل الصعاب في علمي الفرائض والحساب
    en: Tashil al-Si'ab fi Ilmay al-Fara'id wa-l-Hisab
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 2/18
      for:
        - name
        - author
    - work: hadiyya
      at: 1/162
      for:
        - name
        - author
    - work: idah
      at: 1/287
      for:
        - author
  review:
    status: model-labelled

- id: al-rawd-al-anif-fi-al-nahw-wa-l-lugha-wa-l-tasrif
  name:
    ar: الروض الأنيف في النحو واللغة والتصريف
    en: al-Rawd al-Anif fi al-Nahw wa-l-Lugha wa-l-Tasrif
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 2/18
      for:
        - name
        - author
    - work: hadiyya
      at: 1/162
      for:
        - name
        - author
    - work: idah
      at: 1/587
      for:
        - name
        - author
  review:
    status: model-labelled
