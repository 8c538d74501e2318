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
