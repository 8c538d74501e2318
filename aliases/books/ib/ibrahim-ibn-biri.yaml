- id: umdat-dhawi-al-basair
  name:
    ar: عمدة ذوي البصائر لحل مبهمات الأشباه والنظائر
    en: Umdat Dhawi al-Basa'ir li-Hall Mubhamat al-Ashbah wa-l-Naza'ir
    translit: ʻUmdat dhawī al-baṣāʼir li-ḥall mubhamāt al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  sources:
    - work: tdv
      at: pirizade-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-maslul-fi-daf-al-sadaqa-li-al-al-rasul
  name:
    ar: السيف المسلول في دفع الصدقة لآل الرسول
    en: al-Sayf al-Maslul fi Daf al-Sadaqa li-Al al-Rasul
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/34
      for:
        - author
      says:
        name: السيف المسلول في جواز دفع الزكاة لآل الرسول
    - work: idah
      at: 2/36
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nuqul-al-munifa-fi-hukm-sharaf-walad-al-sharifa
  name:
    ar: النقول المنيفة في حكم شرف ولد الشريفة
    en: al-Nuqul al-Munifa fi Hukm Sharaf Walad al-Sharifa
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/34
      for:
        - name
        - author
    - work: idah
      at: 2/676
      for:
        - name
        - author
  review:
    status: model-labelled
