- id: al-lubab-al-mahamili
  name:
    ar: اللباب في الفقه الشافعي
    en: al-Lubab fi al-Fiqh al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 8534
      editor: عبد الكريم بن صنيتان العمري
      publisher: دار البخاري
      place: المدينة المنورة
      year: 1416
  ids:
    openiti: 0415IbnMuhammadMahamili.LubabFiFiqhShafici
  sources:
    - work: hadiyya
      at: 1/72
      for:
        - author
    - work: zirikli
      at: ابن المحاملي
      for:
        - author
  review:
    status: model-labelled

- id: al-majmu-li-ibn-al-mahamili
  name:
    ar: المجموع لابن المحاملي
    en: al-Majmu li-Ibn al-Mahamili
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/72
      for:
        - name
        - author
    - work: kahhala
      at: 2/74
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mehamili
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-qawlayn-wa-l-wajhayn-ibn-al-mahamili
  name:
    ar: كتاب القولين والوجهين لابن المحاملي
    en: Kitab al-Qawlayn wa-l-Wajhayn li-Ibn al-Mahamili
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/72
      for:
        - name
        - author
    - work: kashf
      at: 2/1366
      for:
        - name
        - author
  review:
    status: model-labelled
