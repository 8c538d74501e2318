- id: kanz-al-irfan
  name:
    ar: كنز العرفان في فقه القرآن
    en: Kanz al-Irfan
  genres:
    - jafari-fiqh
    - tafsir
  prominence: 2
  sources:
    - work: idah
      at: 2/386
      for:
        - name
        - author
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: kahhala
      at: 12/318
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanqih-al-rai
  name:
    ar: التنقيح الرائع
    en: al-Tanqih al-Ra'i
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-mukhtasar-al-nafi
  sources:
    - work: hadiyya
      at: 2/470
      for:
        - name
        - author
    - work: kahhala
      at: 12/318
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafi-yawm-al-hashr
  name:
    ar: النافع يوم الحشر
    en: al-Nafi Yawm al-Hashr
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-bab-al-hadi-ashar
  review:
    status: model-labelled
