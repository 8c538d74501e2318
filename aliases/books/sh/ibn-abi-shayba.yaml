- id: musannaf-ibn-abi-shayba
  name:
    ar: مصنف ابن أبي شيبة
    en: Musannaf Ibn Abi Shayba
    translit: Muṣannaf Ibn Abī Shaybah
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    short-title:
      - المصنف
    full-title:
      - المصنف في الأحاديث والآثار
  editions:
    - shamela: 9944
      editor: كمال يوسف الحوت
      canonical: true
      reason: Al-Hut's edition, whose numbers are widely cited.
    - shamela: 333
      editor: سعد الشثري
  ids:
    openiti: 0235IbnAbiShayba.Musannaf
  review:
    status: model-labelled

- id: musnad-ibn-abi-shayba
  name:
    ar: مسند ابن أبي شيبة
    en: Musnad Ibn Abi Shayba
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13155
      publisher: دار الوطن
  ids:
    openiti: 0235IbnAbiShayba.Musnad
  review:
    status: model-labelled

- id: al-iman-ibn-abi-shayba
  name:
    ar: الإيمان
    en: al-Iman
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 7767
  ids:
    openiti: 0235IbnAbiShayba.Iman
  review:
    status: model-labelled

- id: al-adab-ibn-abi-shayba
  name:
    ar: الأدب
    en: al-Adab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 638
  ids:
    openiti: 0235IbnAbiShayba.Adab
  review:
    status: model-labelled
