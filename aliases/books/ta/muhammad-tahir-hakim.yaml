- id: al-sunna-fi-muwajahat-al-abatil
  name:
    ar: السنة في مواجهة الأباطيل
    en: al-Sunna fi Muwajahat al-Abatil
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 26583
      publisher: رابطة العالم الإسلامي
      year: 1402
  review:
    status: model-labelled

- id: hukm-takrar-al-jamaa-fi-al-masjid
  name:
    ar: حكم تكرار الجماعة في المسجد
    en: Hukm Takrar al-Jama'a fi al-Masjid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12149
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
  review:
    status: model-labelled

- id: riayat-al-maslaha-wa-al-hikma
  name:
    ar: رعاية المصلحة والحكمة في تشريع نبي الرحمة
    en: Ri'ayat al-Maslaha wa-l-Hikma
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 3898
  review:
    status: model-labelled
