- id: khulasat-al-wafa-fi-sharh-al-shifa
  name:
    ar: خلاصة الوفاء في شرح الشفاء
    en: Khulasat al-Wafa fi Sharh al-Shifa
    translit: Khulāṣat al-wafāʼ fī sharḥ al-Shifāʼ
  language: ota
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - al-shifa-qadi-iyad
  sources:
    - work: hadiyya
      at: 1/39
      for:
        - name
        - author
        - language
    - work: tdv
      at: hanif-ibrahim-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-ahl-badr-ibrahim-hanif
  name:
    ar: أسماء أهل بدر لإبراهيم حنيف
    en: Asma Ahl Badr li-Ibrahim Hanif
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/113
      for:
        - name
        - author
    - work: hadiyya
      at: 1/39
      for:
        - name
        - author
    - work: idah
      at: 1/80
      for:
        - name
        - author
    - work: tdv
      at: hanif-ibrahim-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rasikh-fi-al-mansukh-wa-l-nasikh
  name:
    ar: الراسخ في المنسوخ والناسخ
    en: al-Rasikh fi al-Mansukh wa-l-Nasikh
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/113
      for:
        - name
        - author
    - work: hadiyya
      at: 1/39
      for:
        - name
        - author
    - work: idah
      at: 1/546
      for:
        - name
        - author
    - work: tdv
      at: hanif-ibrahim-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhaj-al-adib-fi-sharh-unmudhaj-al-labib
  name:
    ar: منهج الأديب في شرح أنموذج اللبيب
    en: Manhaj al-Adib fi Sharh Unmudhaj al-Labib
  genres:
    - sira
  prominence: 1
  relations:
    commentary-on:
      - unmudhaj-al-labib
  sources:
    - work: hadiyya
      at: 1/39
      for:
        - name
        - author
    - work: idah
      at: 2/590
      for:
        - name
        - author
    - work: tdv
      at: hanif-ibrahim-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
