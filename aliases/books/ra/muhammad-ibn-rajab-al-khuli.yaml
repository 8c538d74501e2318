- id: al-rutab-al-aliyyat-al-nuraniyya
  name:
    ar: الرتب العليات النورانية في فضل القراءات القرآنية
    en: al-Rutab al-Aliyyat al-Nuraniyya
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 143911
      publisher: دار طغراء للدراسات والنشر
      year: 1439/2018
  review:
    status: model-labelled

- id: al-kashif-al-mubin-an-ghalat-al-muhaqqiqin
  name:
    ar: الكاشف المبين عن غلط المحققين
    en: al-Kashif al-Mubin an Ghalat al-Muhaqqiqin
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 144113
  review:
    status: model-labelled
