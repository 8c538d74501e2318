- id: al-matalib-al-ilahiyya
  name:
    ar: المطالب الإلهية
    en: al-Matalib al-Ilahiyya
    translit: al-Maṭālib al-ilāhīyah
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 2/1714
      for:
        - name
        - author
    - work: hadiyya
      at: 1/840
      for:
        - name
        - author
    - work: kahhala
      at: 8/154
      for:
        - name
        - author
  review:
    status: model-labelled
