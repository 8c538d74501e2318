- id: istikhraj-al-jidal-min-al-quran-al-karim
  name:
    ar: استخراج الجدال من القرآن الكريم
    en: Istikhraj al-Jidal min al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 242
      editor: زاهر بن عواض الألمعي
      publisher: مطابع الفرزدق التجارية
      year: 1401
  ids:
    openiti: 0634IbnNajmIbnHanbaliJazari.IstikhrajJidal
  sources:
    - work: openiti
      at: 0634IbnNajmIbnHanbaliJazari.IstikhrajJidal
      for:
        - author
    - work: shamela
      at: "242"
      for:
        - name
        - author
  review:
    status: model-labelled
