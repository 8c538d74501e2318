- id: bughyat-al-talib-fi-nasab-al-abi-talib
  name:
    ar: بغية الطالب في نسب آل أبي طالب
    en: Bughyat al-Talib fi Nasab Al Abi Talib
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 8/95
      for:
        - name
        - author
    - work: hadiyya
      at: 1/829
      for:
        - name
        - author
  review:
    status: model-labelled
