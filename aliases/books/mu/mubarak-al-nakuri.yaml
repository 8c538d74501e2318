- id: manba-uyun-al-maani
  name:
    ar: منبع عيون المعاني
    en: Manba Uyun al-Ma'ani
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 8/175
      for:
        - name
        - author
    - work: hadiyya
      at: 2/3
      for:
        - name
        - author
    - work: idah
      at: 2/566
      for:
        - name
        - author
  review:
    status: model-labelled
