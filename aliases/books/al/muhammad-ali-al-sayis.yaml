- id: tafsir-ayat-al-ahkam
  name:
    ar: تفسير آيات الأحكام
    en: Tafsir Ayat al-Ahkam
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23599
      publisher: المكتبة العصرية
      year: 1423/2002
  review:
    status: model-labelled
