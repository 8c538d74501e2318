- id: kafiyat-al-qari-fi-funun-al-maqari
  name:
    ar: كافية القارئ في فنون المقارئ
    en: Kafiyat al-Qari fi Funun al-Maqari
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 5/66
      for:
        - name
        - author
    - work: hadiyya
      at: 1/493
      for:
        - author
    - work: idah
      at: 2/258
      for:
        - name
        - author
  review:
    status: model-labelled
