- id: tuhfat-al-kiram-bi-akhbar-imarat-al-saqf-wa
  name:
    ar: تحفة الكرام بأخبار عمارة السقف والباب من البيت الحرام
    en: Tuhfat al-Kiram bi-Akhbar Imarat al-Saqf wa-l-Bab min al-Bayt al-Haram
    translit: Tuḥfat al-kirām bi-akhbār ʻimārat al-saqf wa-al-bāb min al-Bayt al-Ḥarām
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/759
      for:
        - name
        - author
    - work: idah
      at: 1/256
      for:
        - name
        - author
    - work: kahhala
      at: 7/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqwal-al-mulima
  name:
    ar: الأقوال المعلمة في وقوع الكعبة المعظمة
    en: al-Aqwal al-Mu'lima fi Wuqu al-Ka'ba al-Mu'azzama
    translit: al-Aqwāl al-muʻlimah fī wuqūʻ al-Kaʻbah al-muʻaẓẓamah
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/759
      for:
        - name
        - author
    - work: idah
      at: 1/114
      for:
        - name
        - author
    - work: kahhala
      at: 7/126
      for:
        - name
        - author
  review:
    status: model-labelled
