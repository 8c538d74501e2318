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
  ids:
    openiti: 0347IbnHazlam.Juz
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
  review:
    status: model-labelled
