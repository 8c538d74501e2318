- id: mabahith-fi-ijaz-al-quran
  name:
    ar: مباحث في إعجاز القرآن
    en: Mabahith fi I'jaz al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 9675
      publisher: دار القلم
      place: دمشق
      year: 1426/2005
  review:
    status: model-labelled

- id: mabahith-fi-al-tafsir-al-mawdui
  name:
    ar: مباحث في التفسير الموضوعي
    en: Mabahith fi al-Tafsir al-Mawdu'i
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 7314
      publisher: دار القلم
      year: 1426/2005
  review:
    status: model-labelled
