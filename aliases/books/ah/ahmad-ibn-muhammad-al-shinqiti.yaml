- id: majalis-maa-fadilat-al-shaykh-muhammad-al-amin-al-shinqiti
  name:
    ar: مجالس مع فضيلة الشيخ محمد الأمين الشنقيطي
    en: Majalis ma'a Fadilat al-Shaykh Muhammad al-Amin al-Shinqiti
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 14260
  review:
    status: model-labelled
