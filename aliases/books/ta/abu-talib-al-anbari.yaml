- id: akhbar-fatima-li-abi-talib-al-anbari
  name:
    ar: أخبار فاطمة لأبي طالب الأنباري
    en: Akhbar Fatima li-Abi Talib al-Anbari
    translit: Akhbār Fāṭimah li-Abī Ṭālib al-Anbārī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/647
      for:
        - name
        - author
    - work: idah
      at: 1/44
      for:
        - name
        - author
  review:
    status: model-labelled
