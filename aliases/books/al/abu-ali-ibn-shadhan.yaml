- id: al-thamin-min-ajza-abi-ali-ibn-shadhan
  name:
    ar: الثامن من أجزاء أبي علي بن شاذان
    en: al-Thamin min Ajza Abi Ali ibn Shadhan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29707
  disagreements:
    - about: author
      shamela: 29707
      reason: The catalogue files it under al-Hasan ibn Khalaf ibn Shadhan, but it is the work of Abu Ali Ibn Shadhan.
  review:
    status: model-labelled

- id: al-thani-min-ajza-abi-ali-ibn-shadhan
  name:
    ar: الثاني من أجزاء أبي علي بن شاذان
    en: al-Thani min Ajza Abi Ali ibn Shadhan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29847
  disagreements:
    - about: author
      shamela: 29847
      reason: The catalogue files it under al-Hasan ibn Khalaf ibn Shadhan, but it is the work of Abu Ali Ibn Shadhan.
  review:
    status: model-labelled

- id: al-awwal-min-hadith-abi-ali-ibn-shadhan
  name:
    ar: الأول من حديث أبي علي بن شاذان
    en: al-Awwal min Hadith Abi Ali ibn Shadhan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29972
  ids:
    openiti: 0426IbnAhmadIbnShadhan.Hadith
  sources:
    - work: shamela
      at: "29972"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-al-hasan-ibn-shadhan
  name:
    ar: جزء الحسن بن شاذان
    en: Juz al-Hasan ibn Shadhan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29751
  ids:
    openiti: 0426IbnAhmadIbnShadhan.Juz
  sources:
    - work: shamela
      at: "29751"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashyakhat-ibn-shadhan-al-sughra
  name:
    ar: مشيخة ابن شاذان الصغرى
    en: Mashyakhat Ibn Shadhan al-Sughra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5723
      editor: عصام موسى هادي
      publisher: مكتبة الغرباء الأثرية
      place: المدينة المنورة
      year: 1419/1998
  ids:
    openiti: 0426IbnAhmadIbnShadhan.MashyakhaSughra
  sources:
    - work: openiti
      at: 0426IbnAhmadIbnShadhan.MashyakhaSughra
      for:
        - author
    - work: shamela
      at: "5723"
      for:
        - name
        - author
  review:
    status: model-labelled
