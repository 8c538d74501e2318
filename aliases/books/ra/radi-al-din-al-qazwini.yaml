- id: diyafat-al-ikhwan-wa-hadiyyat-al-khullan
  name:
    ar: ضيافة الإخوان وهدية الخلان
    en: Diyafat al-Ikhwan wa-Hadiyyat al-Khullan
    translit: Ḍiyāfat al-ikhwān wa-hadīyat al-khullān
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/299
      for:
        - name
        - author
    - work: idah
      at: 2/76
      for:
        - name
        - author
    - work: kahhala
      at: 9/210
      for:
        - name
        - author
  review:
    status: model-labelled
