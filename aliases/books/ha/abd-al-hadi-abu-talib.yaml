- id: mujam-tashih-lughat-al-ilam-al-arabi
  name:
    ar: معجم تصحيح لغة الإعلام العربي
    en: Mu'jam Tashih Lughat al-I'lam al-Arabi
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 2219
  review:
    status: model-labelled
