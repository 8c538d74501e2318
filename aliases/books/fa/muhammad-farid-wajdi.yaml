- id: dairat-maarif-al-qarn-al-ishrin
  name:
    ar: دائرة معارف القرن العشرين
    en: Da'irat Ma'arif al-Qarn al-Ishrin
    translit: Dāʼirat maʻārif al-qarn al-ʻishrīn
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kahhala
      at: 11/126
      for:
        - name
        - author
  review:
    status: model-labelled
