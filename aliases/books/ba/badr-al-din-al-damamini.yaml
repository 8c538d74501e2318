- id: masabih-al-jami
  name:
    ar: مصابيح الجامع
    en: Masabih al-Jami
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 16684
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0827BadrDinDamaminiMakhzumi.MasabihJamic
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
  ids:
    openiti: 0827BadrDinDamaminiMakhzumi.CuyunGhamiza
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
  relations:
    commentary-on:
      - tashil-al-fawaid
  ids:
    openiti: 0827BadrDinDamaminiMakhzumi.TacliqFaraid
  review:
    status: model-labelled
