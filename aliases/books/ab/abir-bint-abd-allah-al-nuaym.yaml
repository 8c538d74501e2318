- id: qawaid-al-tarjih-al-mutaalliqa-bi-al-nass-inda-ibn-ashur
  name:
    ar: قواعد الترجيح المتعلقة بالنص عند ابن عاشور في تفسيره التحرير والتنوير
    en: Qawa'id al-Tarjih al-Muta'alliqa bi-l-Nass inda Ibn Ashur
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 20876
      publisher: دار التدمرية
      place: الرياض
      year: 1436/2015
  relations:
    study-of:
      - al-tahrir-wa-al-tanwir
  review:
    status: model-labelled
