- id: al-musnad-li-uthman-ibn-abi-shayba
  name:
    ar: المسند لعثمان بن أبي شيبة
    en: al-Musnad li-Uthman ibn Abi Shayba
    translit: al-Musnad li-ʻUthmān ibn Abī Shaybah
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/651
      for:
        - name
        - author
    - work: kahhala
      at: 6/268
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunan-uthman-ibn-abi-shayba
  name:
    ar: السنن لعثمان بن أبي شيبة
    en: al-Sunan li-Uthman ibn Abi Shayba
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/268
      for:
        - name
        - author
    - work: hadiyya
      at: 1/651
      for:
        - name
        - author
  review:
    status: model-labelled
