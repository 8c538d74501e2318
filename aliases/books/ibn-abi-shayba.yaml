- id: musannaf-ibn-abi-shayba
  name:
    ar: مصنف ابن أبي شيبة
    en: Musannaf Ibn Abi Shayba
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
  review:
    status: model-labelled

- id: al-iman-ibn-abi-shayba
  name:
    ar: الإيمان
    en: al-Iman
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 7767
  review:
    status: model-labelled
