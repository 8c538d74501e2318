- id: majalis-maa-fadilat-al-shaykh-muhammad-al-amin-al-shinqiti
  name:
    ar: مجالس مع فضيلة الشيخ محمد الأمين الشنقيطي
    en: Majalis ma'a Fadilat al-Shaykh Muhammad al-Amin al-Shinqiti
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 14260
      publisher: وزارة الأوقاف والشؤون الإسلامية
      place: الكويت
      year: 1428/2007
  review:
    status: model-labelled
