- id: uyun-al-shir
  name:
    ar: عيون الشعر
    en: Uyun al-Shi'r
    translit: ʻUyūn al-shiʻr
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1187
      for:
        - name
        - author
    - work: hadiyya
      at: 2/95
      for:
        - name
        - author
    - work: idah
      at: 2/134
      for:
        - name
        - author
    - work: kahhala
      at: 11/23
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farq-bayna-al-ra-wa-al-ghayn
  name:
    ar: الفرق بين الراء والغين
    en: al-Farq bayna al-Ra wa-l-Ghayn
    translit: al-Farq bayna al-rāʼ wa-al-ghayn
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1255
      for:
        - author
    - work: hadiyya
      at: 2/95
      for:
        - name
        - author
    - work: kahhala
      at: 11/23
      for:
        - name
        - author
  review:
    status: model-labelled
