- id: akhbar-dhi-al-rumma
  name:
    ar: أخبار ذي الرمة
    en: Akhbar Dhi al-Rumma
    translit: Akhbār Dhī al-Rummah
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/334
      for:
        - name
        - author
    - work: kahhala
      at: 4/72
      for:
        - name
        - author
  review:
    status: model-labelled
