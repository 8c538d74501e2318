- id: mumti-al-asma
  name:
    ar: ممتع الأسماع في مناقب الجزولي ومن له من الأتباع
    en: Mumti al-Asma fi Manaqib al-Jazuli wa-man La-hu min al-Atba
    translit: Mumtiʻ al-asmāʻ fī manāqib al-Jazūlī wa-man la-hu min al-atbāʻ
  genres:
    - biography
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/485
      for:
        - name
        - author
    - work: idah
      at: 2/553
      for:
        - name
        - author
    - work: kahhala
      at: 12/56
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dai-al-tarab
  name:
    ar: داعي الطرب في أنساب العرب
    en: Da'i al-Tarab fi Ansab al-Arab
    translit: Dāʻī al-ṭarab fī ansāb al-ʻArab
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/484
      for:
        - author
    - work: idah
      at: 1/442
      for:
        - author
    - work: kahhala
      at: 12/56
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-ahl-al-siddiqiyya
  name:
    ar: تحفة أهل الصديقية في أسانيد الطائفة الجزولية
    en: Tuhfat Ahl al-Siddiqiyya fi Asanid al-Ta'ifa al-Jazuliyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 12/56
      for:
        - name
        - author
    - work: idah
      at: 1/244
      for:
        - author
      says:
        name: تحفة اهل الصديقية في الطائفة الجزولية والزروقية
  review:
    status: model-labelled
