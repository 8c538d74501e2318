- id: islah-al-faqih
  name:
    ar: إصلاح الفقيه فصول في الإصلاح الفقهي
    en: Islah al-Faqih
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 198
      publisher: مركز نماء للبحوث والدراسات
      year: 2013 CE
  review:
    status: model-labelled

- id: al-majalis-al-fiqhiyya
  name:
    ar: المجالس الفقهية
    en: al-Majalis al-Fiqhiyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 204
      publisher: مركز تكوين للدراسات والأبحاث
      place: الرياض
      year: 1437/2016
  review:
    status: model-labelled
