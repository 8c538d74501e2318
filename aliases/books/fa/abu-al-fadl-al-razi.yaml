- id: ahadith-fi-dhamm-al-kalam-wa-ahlihi
  name:
    ar: أحاديث في ذم الكلام وأهله
    en: Ahadith fi Dhamm al-Kalam wa-Ahlihi
  genres:
    - creed
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26462
      publisher: دار أطلس
  ids:
    openiti: 0454IbnAhmadRazi.AhadithFiDhammKalam
  review:
    status: model-labelled

- id: fadail-al-quran-wa-tilawatihi
  name:
    ar: فضائل القرآن وتلاوته
    en: Fada'il al-Qur'an wa-Tilawatihi
  genres:
    - quranic-sciences
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 1600
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0454IbnAhmadRazi.FadailQuran
  review:
    status: model-labelled
