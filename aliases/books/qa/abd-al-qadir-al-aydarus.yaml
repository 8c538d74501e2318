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

- id: al-durr-al-thamin
  name:
    ar: الدر الثمين في بيان المهم من أمور الدين
    en: al-Durr al-Thamin fi Bayan al-Muhimm min Umur al-Din
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/288
      for:
        - name
        - author
    - work: hadiyya
      at: 1/601
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-ikhwan-al-safa-bi-sharh-tuhfat-al-zurafa
  name:
    ar: إتحاف إخوان الصفا بشرح تحفة الظرفا
    en: Ithaf Ikhwan al-Safa bi-Sharh Tuhfat al-Zurafa
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/600
      for:
        - name
        - author
    - work: idah
      at: 1/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asbab-al-najat-wa-l-najah
  name:
    ar: أسباب النجاة والنجاح في أذكار المساء والصباح
    en: Asbab al-Najat wa-l-Najah fi Adhkar al-Masa wa-l-Sabah
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/600
      for:
        - name
        - author
    - work: idah
      at: 1/69
      for:
        - name
        - author
  review:
    status: model-labelled
