- id: al-intisar-li-sibawayh-ala-al-mubarrad
  name:
    ar: الانتصار لسيبويه على المبرد
    en: al-Intisar li-Sibawayh ala al-Mubarrad
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 29555
      editor: زهير عبد المحسن سلطان
      publisher: مؤسسة الرسالة
      year: 1416/1996
  ids:
    openiti: 0332IbnWalladTamimi.Intisar
  sources:
    - work: hadiyya
      at: 1/60
      for:
        - name
        - author
    - work: kahhala
      at: 2/167
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-al-mamdud-ibn-wallad
  name:
    ar: المقصور والممدود
    en: al-Maqsur wa-l-Mamdud
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 14565
      editor: بولس برونله
      year: 1900 CE
  ids:
    openiti: 0332IbnWalladTamimi.MaqsurWaMamdud
  sources:
    - work: hadiyya
      at: 1/60
      for:
        - name
        - author
    - work: kahhala
      at: 2/167
      for:
        - name
        - author
  review:
    status: model-labelled
