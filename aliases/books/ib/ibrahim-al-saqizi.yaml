- id: fayd-al-arham-wa-fath-al-akram
  name:
    ar: فيض الأرحم وفتح الأكرم
    en: Fayd al-Arham wa-Fath al-Akram
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - al-hizb-al-azam
  sources:
    - work: kahhala
      at: 1/53
      for:
        - name
        - author
    - work: hadiyya
      at: 1/37
      for:
        - name
        - author
    - work: idah
      at: 2/213
      for:
        - name
        - author
  review:
    status: model-labelled
