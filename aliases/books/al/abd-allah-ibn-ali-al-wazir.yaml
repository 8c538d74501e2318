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
        - name
        - author
    - work: idah
      at: 1/112
      for:
        - name
        - author
    - work: kahhala
      at: 6/86
      for:
        - name
        - author
    - work: fihrist
      at: work_10234
      for:
        - name
        - author
  review:
    status: model-labelled
