- id: mujam-wa-tafsir-lughawi-li-kalimat-al-quran
  name:
    ar: معجم وتفسير لغوي لكلمات القرآن
    en: Mu'jam wa-Tafsir Lughawi li-Kalimat al-Qur'an
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 96881
  review:
    status: model-labelled
