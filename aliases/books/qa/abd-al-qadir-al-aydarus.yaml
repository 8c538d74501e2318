- id: al-nur-al-safir
  name:
    ar: النور السافر عن أخبار القرن العاشر
    en: al-Nur al-Safir
  genres:
    - biography
    - history
  prominence: 2
  aliases:
    short-title:
      - النور السافر
  editions:
    - shamela: 6676
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405
  sources:
    - work: hadiyya
      at: 1/601
      for:
        - name
        - author
    - work: kahhala
      at: 5/288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-arid-wa-al-fayd-al-mustafid
  name:
    ar: الروض الأريض والفيض المستفيض
    en: al-Rawd al-Arid wa-l-Fayd al-Mustafid
    translit: al-Rawḍ al-arīḍ wa-al-fayḍ al-mustafīḍ
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/601
      for:
        - name
        - author
    - work: idah
      at: 1/587
      for:
        - name
        - author
    - work: kahhala
      at: 5/288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-mustafid-bi-sharh-tuhfat-al-murid
  name:
    ar: بغية المستفيد بشرح تحفة المريد
    en: Bughyat al-Mustafid bi-Sharh Tuhfat al-Murid
    translit: Bughyat al-mustafīd bi-sharḥ Tuḥfat al-murīd
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/600
      for:
        - name
        - author
    - work: idah
      at: 1/190
      for:
        - name
        - author
    - work: kahhala
      at: 5/288
      for:
        - name
        - author
  review:
    status: model-labelled
