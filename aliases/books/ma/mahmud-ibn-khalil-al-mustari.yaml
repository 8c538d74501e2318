- id: fahm-al-almai-fi-sharh-arud-al-andalusi
  name:
    ar: فهم الألمعي في شرح عروض الأندلسي
    en: Fahm al-Alma'i fi Sharh Arud al-Andalusi
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/416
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
