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
      year: 1403/1982
      canonical: true
      reason: The legal chapters, the part usually cited; the other rows hold the chapters on tafsir.
    - shamela: 1254
      editor: سعد الحميد
      publisher: دار الصميعي
      year: 1417/1997
      volumes: 5
      supplement: true
    - shamela: 161
      publisher: دار الألوكة
      place: الرياض
      year: 1433/2012
      volumes: 3
      supplement: true
  ids:
    openiti: 0227IbnMansurKhurasani.Sunan
  sources:
    - work: kashf
      at: 2/1007
      for:
        - author
    - work: kahhala
      at: 4/232
      for:
        - author
  review:
    status: model-labelled
