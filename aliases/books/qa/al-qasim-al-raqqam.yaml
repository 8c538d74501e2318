- id: istilah-al-sufiyya-wa-l-tanbih
  name:
    ar: اصطلاح الصوفية والتنبيه على مقاصدهم الجزئية والكلية
    en: Istilah al-Sufiyya wa-l-Tanbih ala Maqasidihim al-Juz'iyya wa-l-Kulliyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 8/100
      for:
        - name
        - author
    - work: hadiyya
      at: 1/830
      for:
        - name
        - author
  review:
    status: model-labelled
