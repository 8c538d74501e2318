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

- id: akhbar-abi-nuwas-li-ibn-manzur
  name:
    ar: أخبار أبي نواس لابن منظور
    en: Akhbar Abi Nuwas li-Ibn Manzur
    translit: Akhbār Abī Nuwās li-Ibn Manẓūr
  genres:
    - biography
    - literature
  prominence: 2
  ids:
    openiti: 0711IbnManzurIfriqi.AkhbarAbiNuwas
  sources:
    - work: tdv
      at: ibn-manzur
      for:
        - name
        - author
    - work: openiti
      at: 0711IbnManzurIfriqi.AkhbarAbiNuwas
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtar-al-aghani
  name:
    ar: مختار الأغاني في الأخبار والتهاني
    en: Mukhtar al-Aghani fi al-Akhbar wa-l-Tahani
    translit: Mukhtār al-Aghānī fī al-akhbār wa-al-tahānī
  genres:
    - literature
  prominence: 2
  relations:
    abridgement-of:
      - al-aghani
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
    - work: tdv
      at: ibn-manzur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-khawass
  name:
    ar: تهذيب الخواص من درة الغواص
    en: Tahdhib al-Khawass min Durrat al-Ghawwas
    translit: Tahdhīb al-khawāṣṣ min Durrat al-ghawwāṣ
  genres:
    - philology
  prominence: 2
  ids:
    openiti: 0711IbnManzurIfriqi.TahdhibKhawass
  sources:
    - work: hadiyya
      at: 2/142
      for:
        - name
        - author
    - work: idah
      at: 1/341
      for:
        - name
        - author
    - work: openiti
      at: 0711IbnManzurIfriqi.TahdhibKhawass
      for:
        - name
        - author
  review:
    status: model-labelled
