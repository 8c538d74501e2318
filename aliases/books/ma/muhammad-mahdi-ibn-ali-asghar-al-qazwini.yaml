- id: al-intiqad-fi-sharh-al-jumal
  name:
    ar: الانتقاد في شرح الجمل
    en: al-Intiqad fi Sharh al-Jumal
    translit: al-Intiqād fī sharḥ al-Jumal
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/323
      for:
        - name
        - author
    - work: kahhala
      at: 12/58
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayn-al-hayat-fi-al-adiya
  name:
    ar: عين الحياة في الأدعية
    en: Ayn al-Hayat fi al-Ad'iya
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 12/58
      for:
        - name
        - author
    - work: hadiyya
      at: 2/323
      for:
        - name
        - author
  review:
    status: model-labelled
