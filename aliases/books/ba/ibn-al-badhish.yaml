- id: al-iqna-fi-al-qiraat-al-sab
  name:
    ar: الإقناع في القراءات السبع
    en: al-Iqna fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 10017
      publisher: دار الصحابة للتراث
  ids:
    openiti: 0540IbnBadhish.IqnacFiQiraat
  review:
    status: model-labelled
