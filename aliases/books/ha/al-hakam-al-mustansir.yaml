- id: ansab-al-talibiyyin-al-alawiyyin-al-qadimin
  name:
    ar: أنساب الطالبيين العلويين القادمين إلى المغرب
    en: Ansab al-Talibiyyin al-Alawiyyin al-Qadimin ila al-Maghrib
    translit: Ansāb al-Ṭālibīyīn al-ʻAlawīyīn al-qādimīn ilá al-Maghrib
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/333
      for:
        - author
    - work: idah
      at: 1/132
      for:
        - author
    - work: kahhala
      at: 4/70
      for:
        - name
        - author
  review:
    status: model-labelled
