- id: bahjat-al-muhaj
  name:
    ar: بهجة المهج في بعض فضائل الطائف ووج
    en: Bahjat al-Muhaj fi Ba'd Fada'il al-Ta'if wa-Wajj
    translit: Bahjat al-muhaj fī baʻḍ faḍāʼil al-Ṭāʼif wa-Wajj
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/259
      for:
        - name
        - author
    - work: hadiyya
      at: 1/96
      for:
        - name
        - author
    - work: kahhala
      at: 2/14
      for:
        - name
        - author
  review:
    status: model-labelled
