- id: tafsir-al-sharawi
  name:
    ar: تفسير الشعراوي
    en: Tafsir al-Sha'rawi
    translit: Tafsīr al-Shaʻrāwī
  genres:
    - tafsir
  prominence: 4
  aliases:
    popular-name:
      - خواطر الشعراوي
  editions:
    - shamela: 1083
  review:
    status: model-labelled

- id: mujizat-al-quran
  name:
    ar: معجزة القرآن
    en: Mu'jizat al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 1120
  review:
    status: model-labelled
