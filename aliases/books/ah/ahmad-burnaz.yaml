- id: ilam-al-ayan
  name:
    ar: إعلام الأعيان بتخفيفات الشرع عن العبيد والصبيان
    en: I'lam al-A'yan bi-Takhfifat al-Shar an al-Abid wa-l-Sibyan
    translit: Iʻlām al-aʻyān bi-takhfīfāt al-sharʻ ʻan al-ʻabīd wa-al-ṣibyān
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: tdv
      at: burnaz
      for:
        - name
        - author
  review:
    status: model-labelled
