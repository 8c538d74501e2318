- id: yanbu-al-ayn-al-tharra
  name:
    ar: ينبوع العين الثرة في تفريع مسألة الإمامة بالأجرة
    en: Yanbu al-Ayn al-Tharra fi Tafri Mas'alat al-Imama bi-l-Ujra
    translit: Yanbūʻ al-ʻayn al-tharrah fī tafrīʻ masʼalat al-imāmah bi-al-ujrah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/816
      for:
        - name
        - author
    - work: idah
      at: 2/731
      for:
        - author
    - work: tdv
      at: ibn-lub
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatawa-li-abi-said-ibn-lubb
  name:
    ar: الفتاوى لأبي سعيد ابن لب
    en: al-Fatawa li-Abi Sa'id Ibn Lubb
    translit: al-Fatāwá li-Abī Saʻīd Ibn Lubb
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: ibn-lub
      for:
        - name
        - author
  review:
    status: model-labelled
