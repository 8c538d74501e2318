- id: sunan-said-ibn-mansur
  name:
    ar: سنن سعيد بن منصور
    en: Sunan Sa'id ibn Mansur
    translit: Sunan Saʻīd ibn Manṣūr
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13122
      editor: حبيب الرحمن الأعظمي
      publisher: الدار السلفية
      canonical: true
      reason: The legal chapters, the part usually cited; the other rows hold the chapters on tafsir.
    - shamela: 1254
      editor: سعد الحميد
      supplement: true
    - shamela: 161
      publisher: الألوكة
      supplement: true
  ids:
    openiti: 0227IbnMansurKhurasani.Sunan
  review:
    status: model-labelled
