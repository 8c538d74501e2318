- id: mujam-wa-tafsir-lughawi-li-kalimat-al-quran
  name:
    ar: معجم وتفسير لغوي لكلمات القرآن
    en: Mu'jam wa-Tafsir Lughawi li-Kalimat al-Qur'an
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 96881
      publisher: الهيئة المصرية العامة للكتاب
      year: 2003-2008 CE
      volumes: 5
  review:
    status: model-labelled
