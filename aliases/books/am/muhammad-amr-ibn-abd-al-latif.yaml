- id: ahadith-wa-marwiyyat-fi-al-mizan
  name:
    ar: أحاديث ومرويات في الميزان
    en: Ahadith wa-Marwiyyat fi al-Mizan
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 12578
      publisher: ملتقى أهل الحديث
      place: مكة المكرمة
      year: 1426
      volumes: 1
      canonical: true
      reason: The first part of the series.
    - shamela: 12713
      publisher: ملتقى أهل الحديث
      place: مكة المكرمة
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
      publisher: مكتبة التوعية الإسلامية لإحياء التراث الإسلامي
      place: القاهرة
      year: 1410
      volumes: 2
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
      publisher: مكتب التوعية الإسلامية
      year: 1410/1989
  review:
    status: model-labelled
