- id: khulasat-al-ahra-fi-taliq-al-talaq-ala-al-ibra
  name:
    ar: خلاصة الأحرى في تعليق الطلاق على الإبراء
    en: Khulasat al-Ahra fi Ta'liq al-Talaq ala al-Ibra
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/186
      for:
        - name
        - author
    - work: hadiyya
      at: 1/755
      for:
        - name
        - author
    - work: idah
      at: 1/432
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-danain-fi-takmilat-tafsir-al-quran
  name:
    ar: الضنائن في تكملة تفسير القرآن
    en: al-Dana'in fi Takmilat Tafsir al-Qur'an
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 7/186
      for:
        - name
        - author
    - work: hadiyya
      at: 1/755
      for:
        - name
        - author
    - work: idah
      at: 2/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-niqab-bi-sharh-mulhat-al-irab
  name:
    ar: كشف النقاب بشرح ملحة الإعراب
    en: Kashf al-Niqab bi-Sharh Mulhat al-I'rab
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - mulhat-al-irab
  sources:
    - work: kahhala
      at: 7/186
      for:
        - name
        - author
    - work: hadiyya
      at: 1/755
      for:
        - name
        - author
    - work: idah
      at: 2/368
      for:
        - name
        - author
  review:
    status: model-labelled
