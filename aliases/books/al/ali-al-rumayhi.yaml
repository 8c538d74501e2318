- id: al-ara-al-fiqhiyya-al-muasira-al-mahkum-alayha-bi-al-shudhudh
  name:
    ar: الآراء الفقهية المعاصرة المحكوم عليها بالشذوذ في العبادات
    en: al-Ara al-Fiqhiyya al-Mu'asira al-Mahkum Alayha bi-l-Shudhudh
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 769
      publisher: دار التحبير
      place: الرياض
      year: 1440/2019
      volumes: 2
  review:
    status: model-labelled
