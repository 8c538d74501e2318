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
