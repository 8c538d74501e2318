- id: asrar-al-qulub-wa-kashf-al-hijab-an-al-mahjub
  name:
    ar: أسرار القلوب وكشف الحجاب عن المحجوب
    en: Asrar al-Qulub wa-Kashf al-Hijab an al-Mahjub
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/286
      for:
        - name
        - author
    - work: hadiyya
      at: 1/299
      for:
        - name
        - author
    - work: idah
      at: 1/76
      for:
        - name
        - author
  review:
    status: model-labelled
