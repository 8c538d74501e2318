- id: amali-ibn-bishran
  name:
    ar: أمالي ابن بشران
    en: Amali Ibn Bishran
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 1453
      editor: أبو عبد الرحمن عادل بن يوسف العزازي
      publisher: دار الوطن
      place: الرياض
      year: 1418/1997
      canonical: true
      reason: The first volume; the other row holds the second.
    - shamela: 12842
      editor: أحمد بن سليمان
      publisher: دار الوطن
      place: الرياض
      year: 1420/1999
      supplement: true
  ids:
    openiti: 0430CabdMalikIbnBishranUmawi.Amali
  sources:
    - work: hadiyya
      at: 1/625
      for:
        - author
    - work: zirikli
      at: ابن بشران
      for:
        - author
  review:
    status: model-labelled

- id: thalathat-majalis-min-amali-ibn-bishran
  name:
    ar: ثلاثة مجالس من أمالي ابن بشران ومن حديث الطناجيري
    en: Thalathat Majalis min Amali Ibn Bishran
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11431
  sources:
    - work: shamela
      at: "11431"
      for:
        - author
  review:
    status: model-labelled

- id: juz-fihi-sabat-majalis-min-amali-ibn-bishran
  name:
    ar: جزء فيه سبعة مجالس من أمالي ابن بشران
    en: Juz fihi Sab'at Majalis min Amali Ibn Bishran
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29888
  sources:
    - work: shamela
      at: "29888"
      for:
        - name
        - author
  review:
    status: model-labelled
