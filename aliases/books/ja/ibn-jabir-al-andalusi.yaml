- id: manzumat-al-maqsur-wa-al-mamdud
  name:
    ar: منظومة المقصور والممدود
    en: Manzumat al-Maqsur wa-l-Mamdud
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 14568
      editor: علي حسين البواب
      publisher: مكتبة الثقافة الدينية
      year: 1419
  ids:
    openiti: 0780IbnJabirAndalusi.ManzumatMaqsur
  sources:
    - work: openiti
      at: 0780IbnJabirAndalusi.ManzumatMaqsur
      for:
        - author
    - work: shamela
      at: "14568"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hulla-al-siyara-fi-madh-khayr-al-wara
  name:
    ar: الحلة السيرا في مدح خير الورى
    en: al-Hulla al-Siyara fi Madh Khayr al-Wara
    translit: al-Ḥullah al-siyarā fī madḥ khayr al-wará
  genres:
    - poetry
    - rhetoric
  prominence: 1
  aliases:
    popular-name:
      - بديعية العميان
  sources:
    - work: kahhala
      at: 8/294
      for:
        - name
        - author
  review:
    status: model-labelled
