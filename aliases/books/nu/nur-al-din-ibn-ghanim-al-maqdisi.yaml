- id: bughyat-al-murtad-li-tashih-al-dad
  name:
    ar: بغية المرتاد لتصحيح الضاد
    en: Bughyat al-Murtad li-Tashih al-Dad
    translit: Bughyat al-murtād li-taṣḥīḥ al-ḍād
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/750
      for:
        - name
        - author
    - work: kahhala
      at: 7/195
      for:
        - name
        - author
    - work: fihrist
      at: work_184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awdah-ramz-fi-sharh-nazm-al-kanz
  name:
    ar: أوضح رمز في شرح نظم الكنز
    en: Awdah Ramz fi Sharh Nazm al-Kanz
    translit: Awḍaḥ ramz fī sharḥ Naẓm al-Kanz
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - mustahsan-al-taraiq
  sources:
    - work: hadiyya
      at: 1/750
      for:
        - name
        - author
    - work: kahhala
      at: 7/195
      for:
        - name
        - author
    - work: tdv
      at: ibn-ganim-nureddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-badia-al-muhimma
  name:
    ar: البديعة المهمة في بيان نقض القسمة
    en: al-Badi'a al-Muhimma fi Bayan Naqd al-Qisma
    translit: al-Badīʻah al-muhimmah fī bayān naqḍ al-qismah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/750
      for:
        - name
        - author
    - work: idah
      at: 1/173
      for:
        - name
        - author
    - work: tdv
      at: ibn-ganim-nureddin
      for:
        - name
        - author
  review:
    status: model-labelled
