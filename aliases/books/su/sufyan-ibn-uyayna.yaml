- id: hadith-sufyan-ibn-uyayna
  name:
    ar: حديث سفيان بن عيينة
    en: Hadith Sufyan ibn Uyayna
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26337
      recension:
        ar: المروزي
        en: al-Marwazi
      editor: مسعد بن عبد الحميد السعدني
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1412/1992
      volumes: 1
  sources:
    - work: shamela
      at: "26337"
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-sufyan-ibn-uyayna
  name:
    ar: تفسير سفيان بن عيينة
    en: Tafsir Sufyan ibn Uyayna
    translit: Tafsīr Sufyān ibn ʻUyaynah
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: tdv
      at: sufyan-b-uyeyne
      for:
        - name
        - author
  review:
    status: model-labelled
