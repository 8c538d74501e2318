- id: tuhfat-al-nudman
  name:
    ar: تحفة الندمان
    en: Tuhfat al-Nudman
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 9/279
      for:
        - name
        - author
    - work: hadiyya
      at: 2/79
      for:
        - name
        - author
    - work: idah
      at: 1/261
      for:
        - name
        - author
  review:
    status: model-labelled
