- id: seyahatname
  name:
    ar: سياحت نامه
    en: Siyahatnama
    translit: Siyāḥat nāmah
  language: ota
  genres:
    - geography
  prominence: 3
  aliases:
    popular-name:
      - Seyahatname
      - رحلة أوليا جلبي
    english-title:
      - "An Ottoman Traveller: Selections from the Book of Travels"
      - Narrative of Travels in Europe, Asia, and Africa
    english-gloss:
      - The Book of Travels of Evliya Çelebi
  translations:
    - language: tr
      title: Evliya Çelebi Seyahatnâmesi
    - language: de
      title: Im Reiche des goldenen Apfels
    - language: ru
      title: Книга путешествия
  review:
    status: model-labelled
