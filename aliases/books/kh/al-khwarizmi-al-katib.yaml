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
  ids:
    openiti: 0387KatibKhwarizmi.MafatihCulum
  review:
    status: model-labelled
