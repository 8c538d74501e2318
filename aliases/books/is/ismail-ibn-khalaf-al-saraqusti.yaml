- id: al-unwan-fi-al-qiraat-al-sab
  name:
    ar: العنوان في القراءات السبع
    en: al-Unwan fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 12228
      publisher: عالم الكتب
  ids:
    openiti: 0455IbnKhalafSaraqusti.CunwanFiQiraatSabca
  review:
    status: model-labelled
