- id: sahih-ibn-khuzayma
  name:
    ar: صحيح ابن خزيمة
    en: Sahih Ibn Khuzayma
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    full-title:
      - مختصر المختصر من المسند الصحيح عن النبي
  editions:
    - shamela: 1446
      canonical: true
      reason: Its hadith numbers are the ones usually cited.
    - shamela: 121382
  review:
    status: model-labelled

- id: al-tawhid-ibn-khuzayma
  name:
    ar: كتاب التوحيد وإثبات صفات الرب
    en: Kitab al-Tawhid wa Ithbat Sifat al-Rabb
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - كتاب التوحيد
  editions:
    - shamela: 13011
  review:
    status: model-labelled
