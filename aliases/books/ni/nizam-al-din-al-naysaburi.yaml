- id: gharaib-al-quran-al-naysaburi
  name:
    ar: غرائب القرآن ورغائب الفرقان
    en: Ghara'ib al-Qur'an
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - غرائب القرآن
    popular-name:
      - تفسير النيسابوري
  editions:
    - shamela: 23613
      editor: زكريا عميرات
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1416
  sources:
    - work: kashf
      at: 2/1195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/283
      for:
        - name
        - author
    - work: kahhala
      at: 3/281
      for:
        - name
        - author
  review:
    status: model-labelled
