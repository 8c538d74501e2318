- id: al-muqaddima-al-alaiyya
  name:
    ar: المقدمة العلائية في تجويد التلاوة القرآنية
    en: al-Muqaddima al-Ala'iyya fi Tajwid al-Tilawa al-Qur'aniyya
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 7/235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/755
      for:
        - author
    - work: idah
      at: 2/544
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alghaz-al-alaiyya
  name:
    ar: الألغاز العلائية
    en: al-Alghaz al-Ala'iyya
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 7/235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/754
      for:
        - name
        - author
    - work: idah
      at: 1/118
      for:
        - name
        - author
  review:
    status: model-labelled
