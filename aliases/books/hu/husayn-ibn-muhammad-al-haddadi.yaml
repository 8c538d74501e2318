- id: jami-al-kulliyyat
  name:
    ar: جامع الكليات
    en: Jami al-Kulliyyat
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 4/47
      for:
        - name
        - author
    - work: hadiyya
      at: 1/328
      for:
        - name
        - author
    - work: idah
      at: 1/357
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miraj-al-diraya-fi-al-tafsir
  name:
    ar: معراج الدراية في التفسير
    en: Mi'raj al-Diraya fi al-Tafsir
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 4/47
      for:
        - name
        - author
    - work: hadiyya
      at: 1/328
      for:
        - name
        - author
    - work: idah
      at: 2/511
      for:
        - name
        - author
  review:
    status: model-labelled
