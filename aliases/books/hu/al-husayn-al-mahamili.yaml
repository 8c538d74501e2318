- id: amali-al-mahamili
  name:
    ar: أمالي المحاملي
    en: Amali al-Mahamili
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13081
      recension:
        ar: ابن يحيى البيع
        en: Ibn Yahya al-Bayyi'
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 26425
      recension:
        ar: ابن مهدي الفارسي
        en: Ibn Mahdi al-Farisi
      supplement: true
    - shamela: 26424
      recension:
        ar: ابن الصلت
        en: Ibn al-Salt
      supplement: true
  ids:
    openiti: 0330IbnIsmacilMahamili.Amali
  review:
    status: model-labelled

- id: al-dua-al-husayn-al-mahamili
  name:
    ar: الدعاء
    en: al-Du'a
  genres:
    - hadith-collections
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8255
      editor: عمرو عبد المنعم
      publisher: مكتبة ابن تيمية
  ids:
    openiti: 0330IbnIsmacilMahamili.Duca
  review:
    status: model-labelled
