- id: firaq-al-shia
  name:
    ar: فرق الشيعة
    en: Firaq al-Shi'a
    translit: Firaq al-Shīʻah
  genres:
    - sects
  prominence: 3
  aliases:
    english-title:
      - Shi'a Sects
    english-gloss:
      - The Sects of the Shia
  translations:
    - language: fr
      title: Les Sectes shiites
    - language: ru
      title: Шиитские секты
  review:
    status: model-labelled

- id: al-arzaq-wa-al-ajal-wa-al-asar
  name:
    ar: الأرزاق والآجال والأسعار
    en: al-Arzaq wa-l-Ajal wa-l-As'ar
    translit: al-Arzāq wa-al-ājāl wa-al-asʻār
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/268
      for:
        - name
        - author
    - work: idah
      at: 2/265
      for:
        - name
        - author
    - work: tdv
      at: nevbahti-hasan-b-musa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-ashab-al-tanasukh-al-hasan-ibn-musa-al-nawbakhti
  name:
    ar: الرد على أصحاب التناسخ للحسن بن موسى النوبختي
    en: al-Radd ala Ashab al-Tanasukh li-l-Hasan ibn Musa al-Nawbakhti
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 3/298
      for:
        - name
        - author
    - work: hadiyya
      at: 1/268
      for:
        - name
        - author
    - work: idah
      at: 1/554
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-ara-wa-l-diyanat
  name:
    ar: كتاب الآراء والديانات
    en: Kitab al-Ara wa-l-Diyanat
  genres:
    - sects
  prominence: 2
  sources:
    - work: kahhala
      at: 3/298
      for:
        - name
        - author
    - work: hadiyya
      at: 1/268
      for:
        - name
        - author
    - work: idah
      at: 2/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-abi-al-hudhayl-al-allaf-al-hasan-ibn-musa-al-nawbakhti
  name:
    ar: الرد على أبي الهذيل العلاف للحسن بن موسى النوبختي
    en: al-Radd ala Abi al-Hudhayl al-Allaf li-l-Hasan ibn Musa al-Nawbakhti
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/268
      for:
        - name
        - author
    - work: idah
      at: 1/554
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-tanzih-wa-dhikr-mutashabih-al-quran
  name:
    ar: كتاب التنزيه وذكر متشابه القرآن
    en: Kitab al-Tanzih wa-Dhikr Mutashabih al-Qur'an
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/268
      for:
        - name
        - author
    - work: idah
      at: 2/283
      for:
        - name
        - author
  review:
    status: model-labelled
