- id: al-sunan-yahya-ibn-zakariyya-ibn-abi-zaida
  name:
    ar: السنن ليحيى بن زكريا بن أبي زائدة
    en: al-Sunan li-Yahya ibn Zakariyya ibn Abi Za'ida
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 13/197
      for:
        - name
        - author
    - work: hadiyya
      at: 2/513
      for:
        - name
        - author
  review:
    status: model-labelled
