- id: sunan-said-ibn-mansur
  name:
    ar: سنن سعيد بن منصور
    en: Sunan Sa'id ibn Mansur
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13122
      editor: حبيب الرحمن الأعظمي
      canonical: true
      reason: The legal chapters, the part usually cited; the other rows hold the chapters on tafsir.
    - shamela: 1254
      editor: سعد الحميد
      supplement: true
    - shamela: 161
      publisher: الألوكة
      supplement: true
  review:
    status: model-labelled
