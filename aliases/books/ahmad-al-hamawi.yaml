- id: ghamz-uyun-al-basair
  name:
    ar: غمز عيون البصائر في شرح الأشباه والنظائر
    en: Ghamz Uyun al-Basa'ir
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - غمز عيون البصائر
  editions:
    - shamela: 21588
  relations:
    commentary-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  review:
    status: model-labelled
