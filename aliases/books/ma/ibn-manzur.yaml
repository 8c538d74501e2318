- id: lisan-al-arab
  name:
    ar: لسان العرب
    en: Lisan al-Arab
    translit: Lisān al-ʻArab
  genres:
    - dictionaries
  prominence: 5
  aliases:
    short-title:
      - اللسان
    english-gloss:
      - The Tongue of the Arabs
      - The Language of the Arabs
      - The Arab Tongue
  editions:
    - shamela: 1687
      publisher: دار صادر
      place: بيروت
      year: 1414
      volumes: 15
    - publisher: مطبعة بولاق
      place: بولاق
      volumes: 20
  ids:
    openiti: 0711IbnManzurIfriqi.LisanCarab
  sources:
    - work: kashf
      at: 2/1549
      for:
        - name
        - author
    - work: hadiyya
      at: 2/142
      for:
        - name
        - author
    - work: kahhala
      at: 12/46
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-tarikh-dimashq
  name:
    ar: مختصر تاريخ دمشق
    en: Mukhtasar Tarikh Dimashq
  role: abridger
  genres:
    - biography
    - history
  prominence: 2
  editions:
    - shamela: 3118
      editor: روحية النحاس ورياض عبد الحميد مراد ومحمد مطيع
      publisher: دار الفكر
      place: دمشق
      volumes: 29
  relations:
    abridgement-of:
      - tarikh-dimashq
  ids:
    openiti: 0711IbnManzurIfriqi.MukhtasarTarikhDimashq
  sources:
    - work: hadiyya
      at: 2/142
      for:
        - name
        - author
    - work: kahhala
      at: 12/46
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nithar-al-azhar-fi-al-layl-wa-al-nahar
  name:
    ar: نثار الأزهار في الليل والنهار
    en: Nithar al-Azhar fi al-Layl wa-l-Nahar
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37632
      publisher: مطبعة الجوائب
      year: 1298
      volumes: 1
  ids:
    openiti: 0711IbnManzurIfriqi.NitharAzhar
  sources:
    - work: idah
      at: 2/623
      for:
        - name
        - author
    - work: hadiyya
      at: 2/142
      for:
        - name
        - author
    - work: kahhala
      at: 12/46
      for:
        - name
        - author
  review:
    status: model-labelled
