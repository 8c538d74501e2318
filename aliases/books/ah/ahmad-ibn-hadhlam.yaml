- id: al-awwal-min-hadith-ibn-hadhlam
  name:
    ar: الأول من حديث ابن حذلم
    en: al-Awwal min Hadith Ibn Hadhlam
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29720
  sources:
    - work: shamela
      at: "29720"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-min-hadith-al-awzai
  name:
    ar: جزء من حديث الأوزاعي
    en: Juz min Hadith al-Awza'i
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12515
      editor: أبو عبد الرحمن مسعد السعدني وشريف بن أبي العلا العدوي
      publisher: دار ماجد عسيري
      place: جدة
      year: 2000 CE
  ids:
    openiti: 0347IbnHazlam.Juz
  sources:
    - work: shamela
      at: "12515"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashyakhat-ibn-hadhlam
  name:
    ar: مشيخة ابن حذلم
    en: Mashyakhat Ibn Hadhlam
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29933
  ids:
    openiti: 0347IbnHazlam.Mashyakha
  sources:
    - work: openiti
      at: 0347IbnHazlam.Mashyakha
      for:
        - author
    - work: shamela
      at: "29933"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-hadith-ibn-hadhlam
  name:
    ar: من حديث ابن حذلم
    en: Min Hadith Ibn Hadhlam
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29651
  sources:
    - work: shamela
      at: "29651"
      for:
        - name
        - author
  review:
    status: model-labelled
