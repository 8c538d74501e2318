- id: sharh-nahj-al-balagha-li-ibn-maytham
  name:
    ar: شرح نهج البلاغة
    en: Sharh Nahj al-Balagha
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - شرح نهج البلاغة لابن ميثم
  relations:
    commentary-on:
      - nahj-al-balagha
  sources:
    - work: kahhala
      at: 13/55
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawaid-al-maram
  name:
    ar: قواعد المرام في علم الكلام
    en: Qawa'id al-Maram
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/486
      for:
        - author
  review:
    status: model-labelled

- id: tajrid-al-balagha
  name:
    ar: تجريد البلاغة
    en: Tajrid al-Balagha
  genres:
    - rhetoric
  prominence: 1
  aliases:
    short-title:
      - أصول البلاغة
  sources:
    - work: kahhala
      at: 13/55
      for:
        - name
        - author
    - work: hadiyya
      at: 2/486
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istiqsa-al-nazar
  name:
    ar: استقصاء النظر في إمامة الأئمة الاثني عشر
    en: Istiqsa al-Nazar fi Imamat al-A'imma al-Ithnay Ashar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/55
      for:
        - name
        - author
    - work: hadiyya
      at: 2/486
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-najat-fi-al-qiyama-fi-tahqiq-amr-al-imama
  name:
    ar: النجاة في القيامة في تحقيق أمر الإمامة
    en: al-Najat fi al-Qiyama fi Tahqiq Amr al-Imama
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/55
      for:
        - name
        - author
    - work: idah
      at: 2/625
      for:
        - name
        - author
  review:
    status: model-labelled
