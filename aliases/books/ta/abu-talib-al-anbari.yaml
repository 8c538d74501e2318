- id: akhbar-fatima-li-abi-talib-al-anbari
  name:
    ar: أخبار فاطمة لأبي طالب الأنباري
    en: Akhbar Fatima li-Abi Talib al-Anbari
    translit: Akhbār Fāṭimah li-Abī Ṭālib al-Anbārī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/647
      for:
        - name
        - author
    - work: idah
      at: 1/44
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-an-haqiqat-al-insan
  name:
    ar: البيان عن حقيقة الإنسان
    en: al-Bayan an Haqiqat al-Insan
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/237
      for:
        - name
        - author
    - work: hadiyya
      at: 1/647
      for:
        - name
        - author
    - work: idah
      at: 1/205
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shafi-fi-ilm-al-din
  name:
    ar: الشافي في علم الدين
    en: al-Shafi fi Ilm al-Din
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/237
      for:
        - name
        - author
    - work: hadiyya
      at: 1/647
      for:
        - author
    - work: idah
      at: 2/38
      for:
        - author
  review:
    status: model-labelled

- id: al-khatt-wa-l-qalam-abu-talib-al-anbari
  name:
    ar: الخط والقلم لأبي طالب الأنباري
    en: al-Khatt wa-l-Qalam li-Abi Talib al-Anbari
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 6/237
      for:
        - name
        - author
    - work: hadiyya
      at: 1/647
      for:
        - name
        - author
    - work: idah
      at: 2/292
      for:
        - name
        - author
  review:
    status: model-labelled
