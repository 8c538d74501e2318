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

- id: al-mulakhkhas-fi-dabt-qawanin-al-arabiyya
  name:
    ar: الملخص في ضبط قوانين العربية
    en: al-Mulakhkhas fi Dabt Qawanin al-Arabiyya
    translit: al-Mulakhkhaṣ fī ḍabṭ qawānīn al-ʻArabīyah
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - ملخص القوانين في النحو
  sources:
    - work: kashf
      at: 2/1819
      for:
        - name
        - author
    - work: hadiyya
      at: 1/649
      for:
        - name
        - author
    - work: kahhala
      at: 6/236
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي الربيع
      for:
        - author
      says:
        name: القوانين النحوية
  review:
    status: model-labelled

- id: al-basit-fi-sharh-jumal-al-zajjaji
  name:
    ar: البسيط في شرح جمل الزجاجي
    en: al-Basit fi Sharh Jumal al-Zajjaji
    translit: al-Basīṭ fī sharḥ Jumal al-Zajjājī
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-jumal-al-zajjaji
  ids:
    openiti: 0688IbnAhmadIshbiliUmawi.BasitFiSharhJumalZajjaji
  sources:
    - work: tdv
      at: ibn-ebur-rebi
      for:
        - name
        - author
    - work: openiti
      at: 0688IbnAhmadIshbiliUmawi.BasitFiSharhJumalZajjaji
      for:
        - name
        - author
  review:
    status: model-labelled
