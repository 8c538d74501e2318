- id: rawamiz-al-ayan
  name:
    ar: رواميز الأعيان في بيان مزامير العهود والأزمان
    en: Rawamiz al-A'yan fi Bayan Mazamir al-Uhud wa-l-Azman
    translit: Rawāmīz al-aʻyān fī bayān mazāmīr al-ʻuhūd wa-al-azmān
  genres:
    - compendia
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/487
      for:
        - name
        - author
    - work: idah
      at: 1/585
      for:
        - name
        - author
    - work: kahhala
      at: 6/109
      for:
        - name
        - author
    - work: tdv
      at: abdullah-ahiskavi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirqat-al-tariqa-al-muhammadiyya-wa-mardat-al-sharia-al-ahmadiyya
  name:
    ar: مرقاة الطريقة المحمدية ومرضاة الشريعة الأحمدية
    en: Mirqat al-Tariqa al-Muhammadiyya wa-Mardat al-Shari'a al-Ahmadiyya
    translit: Mirqāt al-Ṭarīqah al-Muḥammadīyah wa-marḍāt al-sharīʻah al-Aḥmadīyah
  genres:
    - piety
  prominence: 2
  relations:
    commentary-on:
      - al-tariqa-al-muhammadiyya
  sources:
    - work: hadiyya
      at: 1/487
      for:
        - name
        - author
    - work: idah
      at: 2/468
      for:
        - name
        - author
    - work: kahhala
      at: 6/109
      for:
        - name
        - author
    - work: tdv
      at: abdullah-ahiskavi
      for:
        - name
        - author
  review:
    status: model-labelled
