- id: al-qawafi-al-nadiyya-fi-al-sira-al-muhammadiyya
  name:
    ar: القوافي الندية في السيرة المحمدية
    en: al-Qawafi al-Nadiyya fi al-Sira al-Muhammadiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 619
      publisher: دار الهدف
      year: 1441/2019
  review:
    status: model-labelled
