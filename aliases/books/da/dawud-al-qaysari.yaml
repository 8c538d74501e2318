- id: sharh-fusus-al-hikam-al-qaysari
  name:
    ar: شرح فصوص الحكم
    en: Sharh Fusus al-Hikam
  genres:
    - sufism
  prominence: 2
  aliases:
    full-title:
      - مطلع خصوص الكلم في معاني فصوص الحكم
  relations:
    commentary-on:
      - fusus-al-hikam
  sources:
    - work: kashf
      at: 2/1720
      for:
        - author
    - work: hadiyya
      at: 1/361
      for:
        - author
    - work: kahhala
      at: 4/142
      for:
        - author
    - work: fihrist
      at: work_20034
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-taiyyat-ibn-al-farid-li-dawud-al-qaysari
  name:
    ar: شرح تائية ابن الفارض لداود القيصري
    en: Sharh Ta'iyyat Ibn al-Farid li-Dawud al-Qaysari
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-taiyya-al-kubra
  sources:
    - work: hadiyya
      at: 1/361
      for:
        - name
        - author
    - work: kahhala
      at: 4/142
      for:
        - author
    - work: fihrist
      at: work_20526
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-bayan-fi-dirayat-al-zaman
  name:
    ar: نهاية البيان في دراية الزمان
    en: Nihayat al-Bayan fi Dirayat al-Zaman
    translit: Nihāyat al-bayān fī dirāyat al-zamān
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1987
      for:
        - name
        - author
    - work: hadiyya
      at: 1/361
      for:
        - author
    - work: kahhala
      at: 4/142
      for:
        - name
        - author
    - work: tdv
      at: davud-i-kayseri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-ma-al-hayat-wa-kashf-asrar-al-zulumat
  name:
    ar: تحقيق ماء الحياة وكشف أسرار الظلمات
    en: Tahqiq ma al-Hayat wa-Kashf Asrar al-Zulumat
    translit: Taḥqīq māʼ al-ḥayāh wa-kashf asrār al-ẓulumāt
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/361
      for:
        - name
        - author
    - work: kahhala
      at: 4/142
      for:
        - name
        - author
    - work: tdv
      at: davud-i-kayseri
      for:
        - name
        - author
  review:
    status: model-labelled
