- id: al-thalith-min-al-fawaid-al-muntaqat
  name:
    ar: الثالث من الفوائد المنتقاة للحربي
    en: al-Thalith min al-Fawa'id al-Muntaqat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29979
  ids:
    openiti: 0386IbnCumarHarbi.Fawaid
  sources:
    - work: shamela
      at: "29979"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-juz-al-thani-min-al-harbiyyat
  name:
    ar: الجزء الثاني من الحربيات
    en: al-Juz al-Thani min al-Harbiyyat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10494
  ids:
    openiti: 0386IbnCumarHarbi.Harbiyyat
  sources:
    - work: shamela
      at: "10494"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-muntaqat-an-al-shuyukh-al-awali
  name:
    ar: الفوائد المنتقاة عن الشيوخ العوالي
    en: al-Fawa'id al-Muntaqat an al-Shuyukh al-Awali
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 1360
      editor: تيسير بن سعد أبو حيمد
      year: 1420/1999
  sources:
    - work: shamela
      at: "1360"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-abi-al-hasan-al-sukkari
  name:
    ar: حديث أبي الحسن السكري
    en: Hadith Abi al-Hasan al-Sukkari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29732
  ids:
    openiti: 0386IbnCumarHarbi.Hadith
  sources:
    - work: shamela
      at: "29732"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashyakhat-abi-al-hasan-al-sukkari
  name:
    ar: مشيخة أبي الحسن السكري
    en: Mashyakhat Abi al-Hasan al-Sukkari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30075
  ids:
    openiti: 0386IbnCumarHarbi.Mashyakha
  sources:
    - work: openiti
      at: 0386IbnCumarHarbi.Mashyakha
      for:
        - author
    - work: shamela
      at: "30075"
      for:
        - name
        - author
  review:
    status: model-labelled
