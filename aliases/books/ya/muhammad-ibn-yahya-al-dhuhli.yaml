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
  sources:
    - work: shamela
      at: "30368"
      for:
        - name
        - author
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
  sources:
    - work: shamela
      at: "21684"
      for:
        - author
  review:
    status: model-labelled

- id: al-zuhriyyat-li-muhammad-ibn-yahya-al-dhuhli
  name:
    ar: الزهريات لمحمد بن يحيى الذهلي
    en: al-Zuhriyyat li-Muhammad ibn Yahya al-Dhuhli
    translit: al-Zuhrīyāt li-Muḥammad ibn Yaḥyá al-Dhuhlī
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    popular-name:
      - علل حديث الزهري
  sources:
    - work: hadiyya
      at: 2/16
      for:
        - name
        - author
    - work: kahhala
      at: 12/105
      for:
        - name
        - author
    - work: tdv
      at: zuhli
      for:
        - name
        - author
  review:
    status: model-labelled
