- id: ahadith-wa-marwiyyat-fi-al-mizan
  name:
    ar: أحاديث ومرويات في الميزان
    en: Ahadith wa-Marwiyyat fi al-Mizan
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 12578
      canonical: true
      reason: The first part of the series.
    - shamela: 12713
      supplement: true
  review:
    status: model-labelled

- id: tabyid-al-sahifa-bi-usul-al-ahadith-al-daifa
  name:
    ar: تبييض الصحيفة بأصول الأحاديث الضعيفة
    en: Tabyid al-Sahifa bi-Usul al-Ahadith al-Da'ifa
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 10280
  review:
    status: model-labelled

- id: takmil-al-naf
  name:
    ar: تكميل النفع بما لم يثبت به وقف ولا رفع
    en: Takmil al-Naf
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 22853
  review:
    status: model-labelled
