- id: tarikh-tabaq-al-halwa
  name:
    ar: تاريخ طبق الحلوى وصحاف المن والسلوى
    en: Tarikh Tabaq al-Halwa
  genres:
    - history
  prominence: 1
  aliases:
    short-title:
      - طبق الحلوى
    popular-name:
      - تاريخ اليمن خلال القرن الحادي عشر
  editions:
    - shamela: 6640
      editor: محمد عبد الرحيم جازم
      publisher: دار المسيرة
      place: بيروت
  ids:
    openiti: 1147CabdAllahSancani.TarikhYaman
  sources:
    - work: idah
      at: 2/80
      for:
        - author
    - work: hadiyya
      at: 1/482
      for:
        - author
    - work: kahhala
      at: 6/86
      for:
        - author
  review:
    status: model-labelled

- id: aqrat-al-dhahab
  name:
    ar: أقراط الذهب في المفاخرة بين الروضة وبئر العزب
    en: Aqrat al-Dhahab fi al-Mufakhara bayna al-Rawda wa-Bi'r al-Azab
    translit: Aqrāṭ al-dhahab fī al-mufākharah bayna al-Rawḍah wa-Biʼr al-ʻAzab
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/482
      for:
        - author
    - work: idah
      at: 1/112
      for:
        - author
    - work: kahhala
      at: 6/86
      for:
        - author
    - work: fihrist
      at: work_10234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irsal-al-dhuaba-ala-masalat-al-sahaba
  name:
    ar: إرسال الذؤابة على مسألة الصحابة
    en: Irsal al-Dhu'aba ala Mas'alat al-Sahaba
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/86
      for:
        - name
        - author
    - work: hadiyya
      at: 1/482
      for:
        - name
        - author
    - work: idah
      at: 1/57
      for:
        - author
  review:
    status: model-labelled

- id: nashr-al-abir-abd-allah-ibn-ali-al-wazir
  name:
    ar: نشر العبير لعبد الله بن علي الوزير
    en: Nashr al-Abir li-Abd Allah ibn Ali al-Wazir
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/86
      for:
        - name
        - author
    - work: hadiyya
      at: 1/482
      for:
        - name
        - author
    - work: idah
      at: 2/647
      for:
        - name
        - author
  review:
    status: model-labelled
