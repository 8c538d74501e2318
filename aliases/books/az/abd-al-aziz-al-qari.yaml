- id: al-mustashriqun-fi-al-mizan
  name:
    ar: المستشرقون في الميزان
    en: al-Mustashriqun fi al-Mizan
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8926
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1394/1974
  review:
    status: model-labelled

- id: dirasat-fi-usul-al-lughat-al-arabiyya
  name:
    ar: دراسات في أصول اللغات العربية
    en: Dirasat fi Usul al-Lughat al-Arabiyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 10206
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1394/1974
  review:
    status: model-labelled

- id: sab-masail-fi-ilm-al-khilaf
  name:
    ar: سبع مسائل في علم الخلاف
    en: Sab Masa'il fi Ilm al-Khilaf
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 4811
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1393/1973
  review:
    status: model-labelled

- id: qawaid-al-tajwid-ala-riwayat-hafs
  name:
    ar: قواعد التجويد على رواية حفص عن عاصم بن أبي النجود
    en: Qawa'id al-Tajwid ala Riwayat Hafs
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 11301
      publisher: مؤسسة الرسالة
  review:
    status: model-labelled
