- id: seyahatname
  name:
    ar: سياحت نامه
    en: Siyahatnama
    translit: Siyāḥat nāmah
  language: tr
  genres:
    - geography
  prominence: 3
  aliases:
    popular-name:
      - Seyahatname
      - رحلة أوليا جلبي
    english-title:
      - "An Ottoman Traveller: Selections from the Book of Travels"
  translations:
    - language: tr
      title: Evliya Çelebi Seyahatnâmesi
    - language: de
      title: Im Reiche des goldenen Apfels
  review:
    status: model-labelled
