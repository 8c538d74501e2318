- id: muhadarat-al-awail-wa-musamarat-al-awakhir
  name:
    ar: محاضرة الأوائل ومسامرة الأواخر
    en: Muhadarat al-Awa'il wa-Musamarat al-Awakhir
    translit: Muḥāḍarat al-awāʼil wa-musāmarat al-awākhir
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1610
      for:
        - name
        - author
    - work: hadiyya
      at: 1/751
      for:
        - name
        - author
    - work: kahhala
      at: 7/243
      for:
        - name
        - author
    - work: tdv
      at: ali-dede-bosnevi
      for:
        - name
        - author
    - work: fihrist
      at: work_4240
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tamkin-al-maqam
  name:
    ar: تمكين المقام في المسجد الحرام
    en: Tamkin al-Maqam fi al-Masjid al-Haram
    translit: Tamkīn al-maqām fī al-Masjid al-Ḥarām
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/483
      for:
        - name
        - author
    - work: hadiyya
      at: 1/751
      for:
        - name
        - author
    - work: kahhala
      at: 7/243
      for:
        - name
        - author
    - work: tdv
      at: ali-dede-bosnevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khawatim-al-hikam
  name:
    ar: خواتم الحكم
    en: Khawatim al-Hikam
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/243
      for:
        - name
        - author
    - work: tdv
      at: ali-dede-bosnevi
      for:
        - name
        - author
  review:
    status: model-labelled
