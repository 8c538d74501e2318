- id: al-fawaid-al-shinshawriyya
  name:
    ar: الفوائد الشنشورية في شرح المنظومة الرحبية
    en: al-Fawa'id al-Shinshawriyya fi Sharh al-Manzuma al-Rahbiyya
    translit: al-Fawāʼid al-Shinshawrīyah fī sharḥ al-Manẓūmah al-Raḥbīyah
  genres:
    - inheritance
  prominence: 2
  relations:
    commentary-on:
      - al-rahbiyya
  sources:
    - work: hadiyya
      at: 1/473
      for:
        - name
        - author
    - work: idah
      at: 2/207
      for:
        - author
      says:
        name: الفوائد الشنشورية في شرح فرائض الرحبية
    - work: kahhala
      at: 6/128
      for:
        - author
      says:
        name: الفوائد الشنشورية في شرح فرائض الرحبية
    - work: tdv
      at: sinsevri
      for:
        - name
        - author
    - work: fihrist
      at: work_1967
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-raghib
  name:
    ar: بغية الراغب في شرح مرشدة الطالب
    en: Bughyat al-Raghib fi Sharh Murshidat al-Talib
    translit: Bughyat al-rāghib fī sharḥ Murshidat al-ṭālib
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - murshidat-al-talib
  sources:
    - work: hadiyya
      at: 1/473
      for:
        - name
        - author
    - work: idah
      at: 1/187
      for:
        - name
        - author
    - work: kahhala
      at: 6/128
      for:
        - name
        - author
    - work: tdv
      at: sinsevri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-fikar
  name:
    ar: خلاصة الفكر في شرح المختصر في مصطلح أهل الأثر
    en: Khulasat al-Fikar fi Sharh al-Mukhtasar fi Mustalah Ahl al-Athar
    translit: Khulāṣat al-fikar fī sharḥ al-Mukhtaṣar fī muṣṭalaḥ ahl al-athar
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/473
      for:
        - name
        - author
    - work: idah
      at: 1/436
      for:
        - name
        - author
    - work: kahhala
      at: 6/128
      for:
        - name
        - author
    - work: tdv
      at: sinsevri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-al-aynayn-fi-misahat-zarf-al-qullatayn
  name:
    ar: قرة العينين في مساحة ظرف القلتين
    en: Qurrat al-Aynayn fi Misahat Zarf al-Qullatayn
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/128
      for:
        - name
        - author
    - work: hadiyya
      at: 1/473
      for:
        - author
    - work: idah
      at: 2/225
      for:
        - name
        - author
  review:
    status: model-labelled
