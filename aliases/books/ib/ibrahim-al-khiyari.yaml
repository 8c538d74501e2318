- id: tuhfat-al-udaba-wa-salwat-al-ghuraba
  name:
    ar: تحفة الأدباء وسلوة الغرباء
    en: Tuhfat al-Udaba wa-Salwat al-Ghuraba
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/33
      for:
        - name
        - author
    - work: idah
      at: 1/240
      for:
        - name
        - author
  review:
    status: model-labelled
