- id: misbah-al-tadil
  name:
    ar: مصباح التعديل في كشف أنوار التنزيل
    en: Misbah al-Ta'dil fi Kashf Anwar al-Tanzil
    translit: Miṣbāḥ al-taʻdīl fī kashf Anwār al-tanzīl
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - tafsir-al-baydawi
  sources:
    - work: hadiyya
      at: 1/744
      for:
        - name
        - author
    - work: kahhala
      at: 7/204
      for:
        - name
        - author
  review:
    status: model-labelled
