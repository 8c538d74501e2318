- id: mafatih-al-ulum
  name:
    ar: مفاتيح العلوم
    en: Mafatih al-Ulum
    translit: Mafātīḥ al-ʻulūm
  genres:
    - compendia
    - dictionaries
  prominence: 3
  aliases:
    english-gloss:
      - Keys of the Sciences
  editions:
    - shamela: 12077
      editor: إبراهيم الأبياري
      publisher: دار الكتاب العربي
      volumes: 1
  ids:
    openiti: 0387KatibKhwarizmi.MafatihCulum
  sources:
    - work: hadiyya
      at: 2/51
      for:
        - name
        - author
    - work: kahhala
      at: 9/29
      for:
        - name
        - author
    - work: zirikli
      at: الخوارزمي
      for:
        - name
        - author
  review:
    status: model-labelled
