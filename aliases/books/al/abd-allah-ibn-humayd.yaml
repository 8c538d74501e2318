- id: al-tawhid-wa-bayan-al-aqida-al-salafiyya
  name:
    ar: التوحيد وبيان العقيدة السلفية النقية
    en: al-Tawhid wa-Bayan al-Aqida al-Salafiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8588
      editor: أشرف بن عبد المقصود
      publisher: مكتبة طبرية
      year: 1412/1992
  review:
    status: model-labelled

- id: tawjihat-islamiyya-abd-allah-ibn-humayd
  name:
    ar: توجيهات إسلامية
    en: Tawjihat Islamiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 2191
  review:
    status: model-labelled
