- id: manhaj-al-imam-ahmad-fi-ilal-al-ahadith
  name:
    ar: منهج الإمام أحمد في إعلال الأحاديث
    en: Manhaj al-Imam Ahmad fi I'lal al-Ahadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7254
      publisher: وقف السلام الخيري
      year: 1425/2005
      volumes: 2
  review:
    status: model-labelled
