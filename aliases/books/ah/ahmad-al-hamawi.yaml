- id: ghamz-uyun-al-basair
  name:
    ar: غمز عيون البصائر في شرح الأشباه والنظائر
    en: Ghamz Uyun al-Basa'ir
    translit: Ghamz ʻuyūn al-baṣāʼir fī sharḥ al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - غمز عيون البصائر
  editions:
    - shamela: 21588
      publisher: دار الكتب العلمية
      year: 1405/1985
      volumes: 4
  relations:
    commentary-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  ids:
    openiti: 1098IbnMuhammadShihabDinHamawi.GhamzCuyun
  sources:
    - work: idah
      at: 2/133
      for:
        - author
    - work: hadiyya
      at: 1/165
      for:
        - author
  review:
    status: model-labelled
