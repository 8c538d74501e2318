- id: manaqib-al-abi-talib
  name:
    ar: مناقب آل أبي طالب
    en: Manaqib Al Abi Talib
    translit: Manāqib Āl Abī Ṭālib
  genres:
    - biography
  prominence: 3
  sources:
    - work: hadiyya
      at: 2/102
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maalim-al-ulama
  name:
    ar: معالم العلماء
    en: Ma'alim al-Ulama
  genres:
    - bibliography
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/102
      for:
        - name
        - author
  review:
    status: model-labelled
