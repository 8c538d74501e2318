- id: al-thani-min-ajza-ibn-al-sawwaf
  name:
    ar: الثاني من أجزاء ابن الصواف
    en: al-Thani min Ajza Ibn al-Sawwaf
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29780
  sources:
    - work: shamela
      at: "29780"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-juz-al-thalith-min-fawaid-abi-ali-al-sawwaf
  name:
    ar: الجزء الثالث من فوائد أبي علي الصواف
    en: al-Juz al-Thalith min Fawa'id Abi Ali al-Sawwaf
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10492
  sources:
    - work: shamela
      at: "10492"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-min-hadith-abi-ali-al-sawwaf
  name:
    ar: جزء من حديث أبي علي الصواف
    en: Juz min Hadith Abi Ali al-Sawwaf
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29898
  ids:
    openiti: 0359AbuCaliSawwaf.Juz
  sources:
    - work: shamela
      at: "29898"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-abi-ali-al-sawwaf
  name:
    ar: فوائد أبي علي الصواف
    en: Fawa'id Abi Ali al-Sawwaf
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13144
      editor: محمود بن محمد الحداد
      publisher: دار العاصمة
      place: الرياض
      year: 1408
  ids:
    openiti: 0359AbuCaliSawwaf.Fawaid
  sources:
    - work: shamela
      at: "13144"
      for:
        - name
        - author
  review:
    status: model-labelled
