- id: al-isharat-ila-marifat-al-ziyarat
  name:
    ar: الإشارات إلى معرفة الزيارات
    en: al-Isharat ila Ma'rifat al-Ziyarat
  genres:
    - geography
  prominence: 2
  aliases:
    english-title:
      - A Lonely Wayfarer's Guide to Pilgrimage
  translations:
    - language: fr
      title: Guide des lieux de pèlerinage
  editions:
    - shamela: 10797
      publisher: مكتبة الثقافة الدينية
      place: القاهرة
      year: 1423
      volumes: 1
  sources:
    - work: kashf
      at: 1/96
      for:
        - name
        - author
    - work: hadiyya
      at: 1/705
      for:
        - name
        - author
    - work: kahhala
      at: 7/47
      for:
        - name
        - author
    - work: zirikli
      at: أبو الحسن الهروي
      for:
        - name
        - author
  review:
    status: model-labelled
