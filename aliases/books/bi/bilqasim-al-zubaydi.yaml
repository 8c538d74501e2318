- id: al-ijtihad-fi-manat-al-hukm-al-shari
  name:
    ar: الاجتهاد في مناط الحكم الشرعي دراسة تأصيلية تطبيقية
    en: al-Ijtihad fi Manat al-Hukm al-Shar'i
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 37630
      publisher: مركز تكوين للدراسات والأبحاث
      year: 1435/2014
  review:
    status: model-labelled
