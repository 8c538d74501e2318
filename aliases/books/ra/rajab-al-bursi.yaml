- id: mashariq-anwar-al-yaqin
  name:
    ar: مشارق أنوار اليقين
    en: Mashariq Anwar al-Yaqin
    translit: Mashāriq anwār al-yaqīn
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0813RajabIbnMuhammadBursi.MashariqAnwar
  sources:
    - work: hadiyya
      at: 1/365
      for:
        - name
        - author
    - work: idah
      at: 2/484
      for:
        - name
        - author
    - work: kahhala
      at: 4/153
      for:
        - name
        - author
    - work: openiti
      at: 0813RajabIbnMuhammadBursi.MashariqAnwar
      for:
        - name
        - author
  review:
    status: model-labelled
