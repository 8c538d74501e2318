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
        - author
      says:
        name: تحفة الكرام باخبار عمارة السقف والباب من لبيب الحرام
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

- id: al-araj-al-miski-fi-al-tarikh-al-makki
  name:
    ar: الأرج المسكي في التاريخ المكي
    en: al-Araj al-Miski fi al-Tarikh al-Makki
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 7/126
      for:
        - author
      says:
        name: الأرج المكي والتاريخ المكي
    - work: hadiyya
      at: 1/759
      for:
        - author
      says:
        name: الأرج المكي والتاريخ المكي
  review:
    status: model-labelled

- id: al-jawahir-al-munazzama
  name:
    ar: الجواهر المنظمة بفضيلة الكعبة المعظمة
    en: al-Jawahir al-Munazzama bi-Fadilat al-Ka'ba al-Mu'azzama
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
      at: 1/380
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-al-nayl-bi-fadail-al-khayl
  name:
    ar: فوائد النيل بفضائل الخيل
    en: Fawa'id al-Nayl bi-Fada'il al-Khayl
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/759
      for:
        - name
        - author
    - work: idah
      at: 2/211
      for:
        - name
        - author
  review:
    status: model-labelled
