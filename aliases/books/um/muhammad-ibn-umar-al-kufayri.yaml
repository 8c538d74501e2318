- id: al-anwar-al-mudiyya-fi-irab-alfaz-al-ajurrumiyya
  name:
    ar: الأنوار المضية في إعراب ألفاظ الآجرومية
    en: al-Anwar al-Mudiyya fi I'rab Alfaz al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: kahhala
      at: 11/85
      for:
        - name
        - author
    - work: hadiyya
      at: 2/314
      for:
        - name
        - author
    - work: idah
      at: 1/146
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-mustafid-fi-ahkam-al-tajwid
  name:
    ar: بغية المستفيد في أحكام التجويد
    en: Bughyat al-Mustafid fi Ahkam al-Tajwid
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 11/85
      for:
        - name
        - author
    - work: hadiyya
      at: 2/314
      for:
        - author
    - work: idah
      at: 1/190
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-bahiyya-ala-muqaddimat-al-ajurrumiyya-muhammad-ibn-umar-al-kufayri
  name:
    ar: الدرة البهية على مقدمة الآجرومية لمحمد بن عمر الكفيري
    en: al-Durra al-Bahiyya ala Muqaddimat al-Ajurrumiyya li-Muhammad ibn Umar al-Kufayri
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: hadiyya
      at: 2/314
      for:
        - name
        - author
    - work: idah
      at: 1/456
      for:
        - name
        - author
  review:
    status: model-labelled
