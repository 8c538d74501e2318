- id: sharh-al-tahawiyya-al-hawali
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 2827
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled

- id: zahirat-al-irja
  name:
    ar: ظاهرة الإرجاء في الفكر الإسلامي
    en: Zahirat al-Irja
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 23586
      publisher: دار الكلمة
      year: 1420/1999
  review:
    status: model-labelled

- id: al-almaniyya-nashatuha-wa-tatawwuruha
  name:
    ar: العلمانية نشأتها وتطورها
    en: al-Almaniyya Nash'atuha wa-Tatawwuruha
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 96612
      publisher: دار الهجرة
      volumes: 1
  review:
    status: model-labelled

- id: durus-al-shaykh-safar-al-hawali
  name:
    ar: دروس الشيخ سفر الحوالي
    en: Durus al-Shaykh Safar al-Hawali
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7716
  review:
    status: model-labelled

- id: manhaj-al-ashaira-fi-al-aqida-al-kabir
  name:
    ar: منهج الأشاعرة في العقيدة الكبير
    en: Manhaj al-Asha'ira fi al-Aqida al-Kabir
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 4673
      publisher: دار منابر الفكر
  review:
    status: model-labelled

- id: manhaj-al-ashaira-fi-al-aqida
  name:
    ar: منهج الأشاعرة في العقيدة
    en: Manhaj al-Asha'ira fi al-Aqida
  genres:
    - sects
  prominence: 2
  aliases:
    full-title:
      - منهج الأشاعرة في العقيدة تعقيب على مقالات الصابوني
  editions:
    - shamela: 13576
      publisher: الدار السلفية
      year: 1407/1986
  review:
    status: model-labelled
