- id: tahrir-al-turuq-wa-l-riwayat
  name:
    ar: تحرير الطرق والروايات
    en: Tahrir al-Turuq wa-l-Riwayat
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 7/104
      for:
        - author
    - work: idah
      at: 1/232
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-mujmalat-al-tayyiba
  name:
    ar: حل مجملات الطيبة
    en: Hall Mujmalat al-Tayyiba
  genres:
    - recitation
  prominence: 1
  relations:
    commentary-on:
      - tayyibat-al-nashr
  sources:
    - work: kahhala
      at: 7/104
      for:
        - name
        - author
    - work: idah
      at: 1/417
      for:
        - name
        - author
  review:
    status: model-labelled

- id: radd-al-ilhad-fi-al-nutq-bi-l-dad
  name:
    ar: رد الإلحاد في النطق بالضاد
    en: Radd al-Ilhad fi al-Nutq bi-l-Dad
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 7/104
      for:
        - name
        - author
    - work: hadiyya
      at: 1/765
      for:
        - name
        - author
    - work: idah
      at: 1/552
      for:
        - name
        - author
  review:
    status: model-labelled
