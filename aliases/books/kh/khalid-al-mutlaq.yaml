- id: manhaj-al-imam-jamal-al-din-al-surramarri
  name:
    ar: منهج الإمام جمال الدين السرمري في تقرير العقيدة
    en: Manhaj al-Imam Jamal al-Din al-Surramarri
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 20593
      year: 1436/2015
  review:
    status: model-labelled
