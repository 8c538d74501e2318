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

- id: lawami-anwar-al-tamjid-wa-jawami-asrar-al-tawhid
  name:
    ar: لوامع أنوار التمجيد وجوامع أسرار التوحيد
    en: Lawami Anwar al-Tamjid wa-Jawami Asrar al-Tawhid
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/153
      for:
        - name
        - author
    - work: hadiyya
      at: 1/365
      for:
        - name
        - author
    - work: idah
      at: 2/413
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashariq-al-aman-wa-lubab-haqaiq-al-iman
  name:
    ar: مشارق الأمان ولباب حقائق الإيمان
    en: Mashariq al-Aman wa-Lubab Haqa'iq al-Iman
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/153
      for:
        - name
        - author
    - work: hadiyya
      at: 1/365
      for:
        - name
        - author
    - work: idah
      at: 2/483
      for:
        - name
        - author
  review:
    status: model-labelled
