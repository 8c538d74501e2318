- id: mahasin-al-majalis
  name:
    ar: محاسن المجالس
    en: Mahasin al-Majalis
    translit: Maḥāsin al-majālis
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1609
      for:
        - name
        - author
    - work: hadiyya
      at: 1/83
      for:
        - name
        - author
    - work: kahhala
      at: 2/164
      for:
        - name
        - author
  review:
    status: model-labelled
