- id: mughni-al-mustafti
  name:
    ar: مغني المستفتي عن سؤال المفتي
    en: Mughni al-Mustafti an Su'al al-Mufti
    translit: Mughnī al-mustaftī ʻan suʼāl al-muftī
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  aliases:
    popular-name:
      - الفتاوى الحامدية
  sources:
    - work: kahhala
      at: 4/83
      for:
        - name
        - author
    - work: tdv
      at: imadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jamal-al-sura-wa-l-lihya-fi-tarjamat-sayyidi-dihya
  name:
    ar: جمال الصورة واللحية في ترجمة سيدي دحية
    en: Jamal al-Sura wa-l-Lihya fi Tarjamat Sayyidi Dihya
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 1/365
      for:
        - name
        - author
    - work: tdv
      at: imadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ittihad-al-qamarayn-fi-sharh-baytay-al-raqmatayn
  name:
    ar: اتحاد القمرين في شرح بيتي الرقمتين
    en: Ittihad al-Qamarayn fi Sharh Baytay al-Raqmatayn
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 1/13
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ithaf-fi-sharh-khutbat-al-kashshaf
  name:
    ar: الإتحاف في شرح خطبة الكشاف
    en: al-Ithaf fi Sharh Khutbat al-Kashshaf
  genres:
    - tafsir
  prominence: 1
  relations:
    commentary-on:
      - al-kashshaf
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 1/19
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-ara-al-muhaqqiqin
  name:
    ar: اختلاف آراء المحققين في رجوع الناظر على المستحقين
    en: Ikhtilaf Ara al-Muhaqqiqin fi Ruju al-Nazir ala al-Mustahiqqin
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 1/48
      for:
        - name
        - author
  review:
    status: model-labelled
