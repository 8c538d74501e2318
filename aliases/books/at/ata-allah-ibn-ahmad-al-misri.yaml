- id: nihayat-al-arab
  name:
    ar: نهاية الأرب في شرح لامية العرب
    en: Nihayat al-Arab fi Sharh Lamiyyat al-Arab
    translit: Nihāyat al-arab fī sharḥ Lāmīyat al-ʻArab
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - lamiyyat-al-arab
  sources:
    - work: kahhala
      at: 6/283
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-raf-ila-dhirwat-al-wad
  name:
    ar: غاية الرفع إلى ذروة الوضع
    en: Ghayat al-Raf ila Dhirwat al-Wad
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 6/283
      for:
        - name
        - author
    - work: hadiyya
      at: 1/664
      for:
        - name
        - author
    - work: idah
      at: 2/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mantiq-al-hadir-wa-l-badi-wa-maqsad-al-raih-wa-l-ghadi
  name:
    ar: منطق الحاضر والبادي ومقصد الرائح والغادي
    en: Mantiq al-Hadir wa-l-Badi wa-Maqsad al-Ra'ih wa-l-Ghadi
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 6/283
      for:
        - name
        - author
    - work: hadiyya
      at: 1/664
      for:
        - author
    - work: idah
      at: 2/581
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-ijaz-fi-al-haqiqa-wa-l-majaz
  name:
    ar: نهاية الإيجاز في الحقيقة والمجاز
    en: Nihayat al-Ijaz fi al-Haqiqa wa-l-Majaz
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 6/283
      for:
        - name
        - author
    - work: hadiyya
      at: 1/664
      for:
        - name
        - author
  review:
    status: model-labelled
