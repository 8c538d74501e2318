- id: al-kashif-an-haqaiq-al-sunan
  name:
    ar: الكاشف عن حقائق السنن
    en: al-Kashif an Haqa'iq al-Sunan
    translit: al-Kāshif ʻan ḥaqāʼiq al-sunan
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    popular-name:
      - شرح الطيبي على المشكاة
      - شرح المشكاة
  editions:
    - shamela: 122257
      editor: عبد الحميد هنداوي
      publisher: مكتبة نزار مصطفى الباز
      place: مكة المكرمة
      year: 1417/1997
      volumes: 13
  relations:
    commentary-on:
      - mishkat-al-masabih
  ids:
    openiti: 0743SharafDinTibi.SharhMishkat
  sources:
    - work: kashf
      at: 2/1700
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: kahhala
      at: 4/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: futuh-al-ghayb-al-tibi
  name:
    ar: فتوح الغيب في الكشف عن قناع الريب
    en: Futuh al-Ghayb fi al-Kashf an Qina al-Rayb
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - حاشية الطيبي على الكشاف
  editions:
    - shamela: 20891
      publisher: جائزة دبي الدولية للقرآن الكريم
      year: 1434/2013
      volumes: 17
  relations:
    gloss-on:
      - al-kashshaf
  ids:
    openiti: 0743SharafDinTibi.FutuhGhayb
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: kahhala
      at: 4/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khulasa-fi-marifat-al-hadith
  name:
    ar: الخلاصة في معرفة الحديث
    en: al-Khulasa fi Ma'rifat al-Hadith
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 17807
      editor: أبو عاصم الشوامي الأثري
      publisher: المكتبة الإسلامية
      year: 1430/2009
  ids:
    openiti: 0743SharafDinTibi.Khulasa
  sources:
    - work: hadiyya
      at: 1/285
      for:
        - author
  review:
    status: model-labelled

- id: al-tibyan-fi-al-maani-wa-al-bayan
  name:
    ar: التبيان في المعاني والبيان
    en: al-Tibyan fi al-Ma'ani wa-l-Bayan
    translit: al-Tibyān fī al-maʻānī wa-al-bayān
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/341
      for:
        - name
        - author
    - work: hadiyya
      at: 1/285
      for:
        - name
        - author
    - work: kahhala
      at: 4/53
      for:
        - name
        - author
    - work: tdv
      at: tibi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muqaddima-fi-ilm-al-hisab-sharaf-al-din-al-tibi
  name:
    ar: مقدمة في علم الحساب لشرف الدين الطيبي
    en: Muqaddima fi Ilm al-Hisab li-Sharaf al-Din al-Tibi
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/53
      for:
        - name
        - author
    - work: tdv
      at: tibi
      for:
        - name
        - author
  review:
    status: model-labelled
