- id: juz-ibn-bakuwayh
  name:
    ar: جزء ابن باكويه
    en: Juz Ibn Bakuwayh
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29752
  ids:
    openiti: 0428IbnCabdAllahShirazi.Juz
  sources:
    - work: shamela
      at: "29752"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-arifin
  name:
    ar: أخبار العارفين
    en: Akhbar al-Arifin
    translit: Akhbār al-ʻārifīn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/27
      for:
        - name
        - author
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
    - work: kahhala
      at: 10/202
      for:
        - name
        - author
  review:
    status: model-labelled
