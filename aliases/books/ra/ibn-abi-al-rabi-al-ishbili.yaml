- id: tafsir-al-kitab-al-aziz-wa-irabuhu
  name:
    ar: تفسير الكتاب العزيز وإعرابه
    en: Tafsir al-Kitab al-Aziz wa-I'rabuhu
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 10091
      editor: علي بن سلطان الحكمي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  ids:
    openiti: 0688IbnAhmadIshbiliUmawi.TafsirKitabCaziz
  sources:
    - work: openiti
      at: 0688IbnAhmadIshbiliUmawi.TafsirKitabCaziz
      for:
        - author
    - work: shamela
      at: "10091"
      for:
        - name
        - author
  review:
    status: model-labelled
