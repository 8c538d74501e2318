- id: al-burhan-fi-ithbat-imamat-ali-ibn-abi-talib
  name:
    ar: البرهان في إثبات إمامة علي بن أبي طالب
    en: al-Burhan fi Ithbat Imamat Ali ibn Abi Talib
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/105
      for:
        - name
        - author
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
    - work: idah
      at: 1/179
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-balagh-al-mubin-fi-al-ahadith-al-qudsiyya
  name:
    ar: البلاغ المبين في الأحاديث القدسية
    en: al-Balagh al-Mubin fi al-Ahadith al-Qudsiyya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
    - work: idah
      at: 1/191
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khayr-al-kalam-fi-al-mantiq-wa-l-kalam
  name:
    ar: خير الكلام في المنطق والكلام
    en: Khayr al-Kalam fi al-Mantiq wa-l-Kalam
  genres:
    - logic
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
    - work: idah
      at: 1/441
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sabil-al-rashad-fi-al-nahw-wa-l-sarf
  name:
    ar: سبيل الرشاد في النحو والصرف
    en: Sabil al-Rashad fi al-Nahw wa-l-Sarf
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/350
      for:
        - name
        - author
    - work: idah
      at: 2/5
      for:
        - name
        - author
  review:
    status: model-labelled
