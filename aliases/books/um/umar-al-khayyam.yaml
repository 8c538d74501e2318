- id: rubaiyyat-al-khayyam
  name:
    ar: رباعيات الخيام
    en: Ruba'iyyat al-Khayyam
    translit: Rubāʻīyāt al-Khayyām
  attribution: disputed
  attribution_note: Few of the quatrains can be traced to Khayyam with confidence.
  language: fa
  genres:
    - poetry
  prominence: 5
  aliases:
    short-title:
      - الرباعيات
    english-title:
      - Rubaiyat of Omar Khayyam
    english-gloss:
      - The Quatrains of Omar Khayyam
  translations:
    - language: fr
      title: Les Quatrains de Khèyam
    - language: de
      title: Die Sinnsprüche Omars des Zeltmachers
    - language: tr
      title: Dörtlükler
    - language: tr
      title: Rubailer
    - language: ru
      title: Рубаи
  editions:
    - shamela: 12857
  ids:
    openiti: 0515CumarKhayyam.Rubaciyyat
  note: Written in Persian; Shamela's row is an Arabic translation.
  review:
    status: model-labelled

- id: risala-fi-al-jabr-wa-al-muqabala
  name:
    ar: رسالة في الجبر والمقابلة
    en: Risala fi al-Jabr wa-l-Muqabala
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - The Algebra of Omar Khayyam
    english-gloss:
      - Treatise on Demonstration of Problems of Algebra
  review:
    status: model-labelled
