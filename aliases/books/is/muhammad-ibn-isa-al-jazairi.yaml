- id: al-mas-fi-ihtibak-yujiz-al-jinna-wa-l-nas
  name:
    ar: الماس في احتباك يعجز الجنة والناس
    en: al-Mas fi Ihtibak Yu'jiz al-Jinna wa-l-Nas
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 11/104
      for:
        - name
        - author
    - work: hadiyya
      at: 2/391
      for:
        - name
        - author
    - work: idah
      at: 2/419
      for:
        - name
        - author
  review:
    status: model-labelled
