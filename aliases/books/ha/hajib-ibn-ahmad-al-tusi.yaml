- id: al-juz-al-thani-min-hadith-abi-muhammad-hajib
  name:
    ar: الجزء الثاني من حديث أبي محمد حاجب بن أحمد الطوسي
    en: al-Juz al-Thani min Hadith Abi Muhammad Hajib
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10498
  ids:
    openiti: 0336IbnAhmadTusi.Juz
  sources:
    - work: shamela
      at: "10498"
      for:
        - name
        - author
  review:
    status: model-labelled
