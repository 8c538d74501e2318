- id: al-fawz-wa-al-intibah
  name:
    ar: الفوز والانتباه في بيان من لا يلتفت إلى سواه
    en: al-Fawz wa-l-Intibah fi Bayan man la Yaltafit ila Siwah
    translit: al-Fawz wa-al-intibāh fī bayān man lā yaltafit ilá siwāh
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/768
      for:
        - name
        - author
    - work: idah
      at: 2/212
      for:
        - name
        - author
    - work: kahhala
      at: 7/56
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asrar-al-khafiyya-al-musila
  name:
    ar: الأسرار الخفية الموصلة إلى الحضرة العلية
    en: al-Asrar al-Khafiyya al-Musila ila al-Hadra al-Aliyya
    translit: al-Asrār al-khafīyah al-mūṣilah ilá al-ḥaḍrah al-ʻalīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/768
      for:
        - name
        - author
    - work: kahhala
      at: 7/56
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khawass-al-asma-al-idrisiyya
  name:
    ar: خواص الأسماء الإدريسية
    en: Khawass al-Asma al-Idrisiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/56
      for:
        - name
        - author
    - work: hadiyya
      at: 1/768
      for:
        - name
        - author
  review:
    status: model-labelled
