- id: juz-muhammad-ibn-yahya-al-dhuhli
  name:
    ar: جزء محمد بن يحيى الذهلي
    en: Juz Muhammad ibn Yahya al-Dhuhli
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30368
  ids:
    openiti: 0258IbnYahyaNaysaburi.Juz
  review:
    status: model-labelled

- id: min-ahadith-muhammad-ibn-yahya-al-dhuhli
  name:
    ar: من أحاديث محمد بن يحيى الذهلي
    en: Min Ahadith Muhammad ibn Yahya al-Dhuhli
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21684
  review:
    status: model-labelled
