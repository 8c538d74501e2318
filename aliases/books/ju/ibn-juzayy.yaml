- id: al-qawanin-al-fiqhiyya
  name:
    ar: القوانين الفقهية
    en: al-Qawanin al-Fiqhiyya
    translit: al-Qawānīn al-fiqhīyah
  genres:
    - maliki-fiqh
    - general-fiqh
  prominence: 3
  editions:
    - shamela: 6193
  ids:
    openiti: 0741IbnAhmadGharnatiKalbi.QawaninFiqhiyya
  review:
    status: model-labelled

- id: al-tashil-li-ulum-al-tanzil
  name:
    ar: التسهيل لعلوم التنزيل
    en: al-Tashil li-Ulum al-Tanzil
    translit: al-Tashīl li-ʻulūm al-tanzīl
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير ابن جزي
  editions:
    - shamela: 23626
  ids:
    openiti: 0741IbnAhmadGharnatiKalbi.TashilLiCulumTanzil
  review:
    status: model-labelled

- id: taqrib-al-wusul
  name:
    ar: تقريب الوصول إلى علم الأصول
    en: Taqrib al-Wusul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - تقريب الوصول
  editions:
    - shamela: 17874
  ids:
    openiti: 0741IbnAhmadGharnatiKalbi.TaqribWusul
  review:
    status: model-labelled
