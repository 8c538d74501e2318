- id: al-lataif-al-dhawqiyya-fi-al-alghaz-al-fiqhiyya
  name:
    ar: اللطائف الذوقية في الألغاز الفقهية
    en: al-Lata'if al-Dhawqiyya fi al-Alghaz al-Fiqhiyya
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/180
      for:
        - name
        - author
    - work: idah
      at: 2/404
      for:
        - name
        - author
  review:
    status: model-labelled
