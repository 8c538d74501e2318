- id: masabih-al-jami
  name:
    ar: مصابيح الجامع
    en: Masabih al-Jami
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 16684
      editor: نور الدين طالب
      publisher: دار النوادر
      year: 1430/2009
      volumes: 10
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0827BadrDinDamaminiMakhzumi.MasabihJamic
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - author
  review:
    status: model-labelled

- id: al-uyun-al-ghamiza
  name:
    ar: العيون الغامزة على خبايا الرامزة
    en: al-Uyun al-Ghamiza
  genres:
    - prosody
  prominence: 2
  editions:
    - shamela: 5421
  relations:
    commentary-on:
      - al-ramiza
  ids:
    openiti: 0827BadrDinDamaminiMakhzumi.CuyunGhamiza
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - author
  review:
    status: model-labelled

- id: taliq-al-faraid
  name:
    ar: تعليق الفرائد على تسهيل الفوائد
    en: Ta'liq al-Fara'id
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - شرح التسهيل للدماميني
  editions:
    - shamela: 20985
      editor: محمد بن عبد الرحمن بن محمد المفدى
      year: 1403-1423/1983-2002
  relations:
    commentary-on:
      - tashil-al-fawaid
  ids:
    openiti: 0827BadrDinDamaminiMakhzumi.TacliqFaraid
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-gharib
  name:
    ar: تحفة الغريب بشرح مغني اللبيب
    en: Tuhfat al-Gharib bi-Sharh Mughni al-Labib
    translit: Tuḥfat al-gharīb bi-sharḥ Mughnī al-labīb
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - mughni-al-labib
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
    - work: tdv
      at: ibnud-demamini
      for:
        - name
        - author
    - work: fihrist
      at: work_4552
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-buhur-li-al-damamini
  name:
    ar: جواهر البحور للدماميني
    en: Jawahir al-Buhur li-l-Damamini
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 1/613
      for:
        - name
        - author
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
    - work: kahhala
      at: 9/115
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawakih-al-badriyya-li-al-damamini
  name:
    ar: الفواكه البدرية للدماميني
    en: al-Fawakih al-Badriyya li-l-Damamini
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1293
      for:
        - name
        - author
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
    - work: kahhala
      at: 9/115
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shams-al-maghrib
  name:
    ar: شمس المغرب في المرقص والمطرب
    en: Shams al-Maghrib fi al-Murqis wa-l-Mutrib
    translit: Shams al-Maghrib fī al-murqiṣ wa-al-muṭrib
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
    - work: tdv
      at: ibnud-demamini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhal-al-safi-fi-sharh-al-wafi
  name:
    ar: المنهل الصافي في شرح الوافي
    en: al-Manhal al-Safi fi Sharh al-Wafi
    translit: al-Manhal al-ṣāfī fī sharḥ al-Wāfī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lamhat-al-badr
  name:
    ar: لمحة البدر
    en: Lamhat al-Badr
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
    - work: fihrist
      at: work_5557
      for:
        - name
        - author
    - work: kashf
      at: 2/1561
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madin-al-jawahir-fi-sharh-jawahir-al-buhur
  name:
    ar: معدن الجواهر في شرح جواهر البحور
    en: Ma'din al-Jawahir fi Sharh Jawahir al-Buhur
  genres:
    - prosody
  prominence: 1
  relations:
    commentary-on:
      - jawahir-al-buhur-li-al-damamini
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
    - work: idah
      at: 2/510
      for:
        - name
        - author
  review:
    status: model-labelled
