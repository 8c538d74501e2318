- id: al-qawanin-al-fiqhiyya
  name:
    ar: القوانين الفقهية
    en: al-Qawanin al-Fiqhiyya
  genres:
    - maliki-fiqh
    - general-fiqh
  prominence: 3
  editions:
    - shamela: 6193
  review:
    status: model-labelled

- id: al-tashil-li-ulum-al-tanzil
  name:
    ar: التسهيل لعلوم التنزيل
    en: al-Tashil li-Ulum al-Tanzil
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير ابن جزي
  editions:
    - shamela: 23626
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
  review:
    status: model-labelled
