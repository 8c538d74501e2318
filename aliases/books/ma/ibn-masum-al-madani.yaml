- id: anwar-al-rabi
  name:
    ar: أنوار الربيع في أنواع البديع
    en: Anwar al-Rabi
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - أنوار الربيع
  editions:
    - shamela: 5446
  ids:
    openiti: 1119IbnMacsum.AnwarRabic
  sources:
    - work: idah
      at: 1/144
      for:
        - name
        - author
    - work: hadiyya
      at: 1/763
      for:
        - name
        - author
    - work: kahhala
      at: 7/28
      for:
        - name
        - author
    - work: fihrist
      at: work_1398
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sulafat-al-asr
  name:
    ar: سلافة العصر في محاسن الشعراء بكل مصر
    en: Sulafat al-Asr
  genres:
    - biography
    - literature
  prominence: 2
  aliases:
    short-title:
      - سلافة العصر
  editions:
    - shamela: 298
  ids:
    openiti: 1119IbnMacsum.SulafaCasr
  sources:
    - work: hadiyya
      at: 1/763
      for:
        - author
    - work: kahhala
      at: 7/28
      for:
        - author
    - work: fihrist
      at: work_770
      for:
        - author
  review:
    status: model-labelled
