- id: al-kanz-fi-al-qiraat-al-ashr
  name:
    ar: الكنز في القراءات العشر
    en: al-Kanz fi al-Qira'at al-Ashr
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 29864
      editor: خالد المشهداني
      publisher: مكتبة الثقافة الدينية
      place: القاهرة
      year: 1425/2004
      volumes: 2
  ids:
    openiti: 0741CabdAllahWasiti.KanzFiQiraatCashr
  sources:
    - work: kashf
      at: 2/1519
      for:
        - name
        - author
    - work: hadiyya
      at: 1/464
      for:
        - author
    - work: kahhala
      at: 6/79
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-barara-fi-nathr-al-kifaya-al-muharrara-fi-al-qiraat-al-ashr
  name:
    ar: تحفة البررة في نثر الكفاية المحررة في القراءات العشر
    en: Tuhfat al-Barara fi Nathr al-Kifaya al-Muharrara fi al-Qira'at al-Ashr
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 6/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/464
      for:
        - name
        - author
  review:
    status: model-labelled
