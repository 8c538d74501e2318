- id: kayfiyyat-tastih-al-basit-al-kuri
  name:
    ar: كيفية تسطيح البسيط الكري
    en: Kayfiyyat Tastih al-Basit al-Kuri
    translit: Kayfīyat tasṭīḥ al-basīṭ al-kurī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnus-salah-ebul-futuh
      for:
        - name
        - author
  review:
    status: model-labelled
