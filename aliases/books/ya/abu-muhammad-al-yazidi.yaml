- id: al-maqsur-wa-al-mamdud-li-al-yazidi
  name:
    ar: المقصور والممدود لليزيدي
    en: al-Maqsur wa-l-Mamdud li-l-Yazidi
    translit: al-Maqṣūr wa-al-mamdūd lil-Yazīdī
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/513
      for:
        - name
        - author
    - work: idah
      at: 2/336
      for:
        - name
        - author
    - work: kahhala
      at: 13/220
      for:
        - name
        - author
    - work: tdv
      at: yezidi-yahya-b-mubarek
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-naqt-wa-al-shakl-li-al-yazidi
  name:
    ar: النقط والشكل لليزيدي
    en: al-Naqt wa-l-Shakl li-l-Yazidi
    translit: al-Naqṭ wa-al-shakl lil-Yazīdī
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/514
      for:
        - author
    - work: kahhala
      at: 13/220
      for:
        - name
        - author
    - work: tdv
      at: yezidi-yahya-b-mubarek
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nawadir-fi-al-lugha-abu-muhammad-al-yazidi
  name:
    ar: النوادر في اللغة
    en: al-Nawadir fi al-Lugha
    translit: al-Nawādir fī al-lughah
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/514
      for:
        - name
        - author
    - work: tdv
      at: yezidi-yahya-b-mubarek
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtasar-fi-al-nahw-abu-muhammad-al-yazidi
  name:
    ar: المختصر في النحو لأبي محمد اليزيدي
    en: al-Mukhtasar fi al-Nahw li-Abi Muhammad al-Yazidi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 13/220
      for:
        - name
        - author
    - work: hadiyya
      at: 2/514
      for:
        - name
        - author
    - work: tdv
      at: yezidi-yahya-b-mubarek
      for:
        - name
        - author
  review:
    status: model-labelled
