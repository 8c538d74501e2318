- id: minhaj-al-muslim
  name:
    ar: منهاج المسلم
    en: Minhaj al-Muslim
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    english-title:
      - The Way of the Muslim
  review:
    status: model-labelled

- id: aysar-al-tafasir-al-jazairi
  name:
    ar: أيسر التفاسير لكلام العلي الكبير
    en: Aysar al-Tafasir
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - أيسر التفاسير
  editions:
    - shamela: 10088
  review:
    status: model-labelled
