- id: sifat-al-fatwa
  name:
    ar: صفة الفتوى والمفتي والمستفتي
    en: Sifat al-Fatwa
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - صفة الفتوى
    popular-name:
      - صفة المفتي والمستفتي
  editions:
    - shamela: 132972
      editor: أبو جنة
      publisher: دار الصميعي
      place: الرياض
      year: 1436/2015
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 6356
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1397
    - shamela: 679
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1404
  ids:
    openiti: 0695IbnHamdanHarraniNumayri.SifatFatwa
  sources:
    - work: kahhala
      at: 1/211
      for:
        - author
  review:
    status: model-labelled

- id: al-riaya-al-sughra
  name:
    ar: الرعاية الصغرى في الفقه
    en: al-Ri'aya al-Sughra
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - الرعاية الصغرى
  editions:
    - shamela: 219
      editor: علي بن عبد الله بن حمدان الشهري
  sources:
    - work: kahhala
      at: 1/211
      for:
        - author
  review:
    status: model-labelled

- id: al-jami-al-muttasil
  name:
    ar: الجامع المتصل في مذهب أحمد
    en: al-Jami al-Muttasil fi Madhhab Ahmad
    translit: al-Jāmiʻ al-muttaṣil fī madhhab Aḥmad
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 1/211
      for:
        - name
        - author
    - work: tdv
      at: ibn-hamdan
      for:
        - name
        - author
  review:
    status: model-labelled
