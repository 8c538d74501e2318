- id: hujjat-al-qiraat
  name:
    ar: حجة القراءات
    en: Hujjat al-Qira'at
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 5531
      editor: سعيد الأفغاني
      publisher: دار الرسالة
      volumes: 1
  ids:
    openiti: 0403IbnZanjala.HujjatQiraat
  sources:
    - work: openiti
      at: 0403IbnZanjala.HujjatQiraat
      for:
        - author
    - work: shamela
      at: "5531"
      for:
        - name
        - author
  review:
    status: model-labelled
