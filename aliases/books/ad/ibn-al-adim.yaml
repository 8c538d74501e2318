- id: bughyat-al-talab
  name:
    ar: بغية الطلب في تاريخ حلب
    en: Bughyat al-Talab
    translit: Bughyat al-ṭalab fī tārīkh Ḥalab
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - بغية الطلب
    english-gloss:
      - Everything Desirable about the History of Aleppo
  editions:
    - shamela: 10798
      editor: سهيل زكار
      publisher: دار الفكر
      volumes: 12
      canonical: true
      reason: Zakkar's edition, long the one cited.
    - shamela: 1160
      editor: المهدي عيد الرواضية
      publisher: مؤسسة الفرقان للتراث الإسلامي
      year: 1438/2016
      volumes: 12
  ids:
    openiti: 0660IbnCadim.BughyatTalab
  sources:
    - work: kashf
      at: 1/249
      for:
        - name
        - author
    - work: hadiyya
      at: 1/787
      for:
        - name
        - author
    - work: kahhala
      at: 7/275
      for:
        - name
        - author
    - work: zirikli
      at: ابن العديم
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-halab
  name:
    ar: زبدة الحلب في تاريخ حلب
    en: Zubdat al-Halab
  role: abridger
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - زبدة الحلب
  editions:
    - shamela: 9872
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1996
      volumes: 1
  relations:
    abridgement-of:
      - bughyat-al-talab
  ids:
    openiti: 0660IbnCadim.ZubdatHalab
  sources:
    - work: kashf
      at: 2/952
      for:
        - name
        - author
    - work: zirikli
      at: ابن العديم
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-darari-fi-dhikr-al-dharari
  name:
    ar: الدراري في ذكر الذراري
    en: al-Darari fi Dhikr al-Dharari
  genres:
    - literature
  prominence: 1
  aliases:
    popular-name:
      - تذكرة الآباء وتسلية الأبناء
  editions:
    - shamela: 7326
      editor: علاء عبد الوهاب محمد
      publisher: دار السلام
      year: 1404/1984
  ids:
    openiti: 0660IbnCadim.Darari
  sources:
    - work: kashf
      at: 1/729
      for:
        - name
        - author
    - work: hadiyya
      at: 1/787
      for:
        - name
        - author
    - work: kahhala
      at: 7/275
      for:
        - name
        - author
  review:
    status: model-labelled
