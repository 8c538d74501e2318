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
        - author
    - work: idah
      at: 1/14
      for:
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

- id: al-unmudhaj-al-latif-fi-ahl-badr-al-sharif
  name:
    ar: الأنموذج اللطيف في أهل بدر الشريف
    en: al-Unmudhaj al-Latif fi Ahl Badr al-Sharif
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/600
      for:
        - name
        - author
    - work: idah
      at: 1/137
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khidmat-al-sada-bani-alawi
  name:
    ar: خدمة السادة بني علوي باختصار العقد النبوي
    en: Khidmat al-Sada Bani Alawi bi-Ikhtisar al-Iqd al-Nabawi
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/601
      for:
        - name
        - author
    - work: idah
      at: 1/427
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-qurb-fi-sharh-nihayat-al-talab
  name:
    ar: غاية القرب في شرح نهاية الطلب
    en: Ghayat al-Qurb fi Sharh Nihayat al-Talab
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/601
      for:
        - name
        - author
    - work: idah
      at: 2/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-qudsiyya-fi-al-khirqa-al-aydarusiyya
  name:
    ar: الفتوحات القدسية في الخرقة العيدروسية
    en: al-Futuhat al-Qudsiyya fi al-Khirqa al-Aydarusiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/601
      for:
        - name
        - author
    - work: idah
      at: 2/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhab-al-musaffa
  name:
    ar: المنتخب المصفى في أخبار مولد المصطفى
    en: al-Muntakhab al-Musaffa fi Akhbar Mawlid al-Mustafa
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/601
      for:
        - name
        - author
    - work: idah
      at: 2/569
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minah-al-bari-bi-khatm-al-bukhari
  name:
    ar: منح الباري بختم البخاري
    en: Minah al-Bari bi-Khatm al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/601
      for:
        - name
        - author
    - work: idah
      at: 2/576
      for:
        - name
        - author
  review:
    status: model-labelled
