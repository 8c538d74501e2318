- id: al-mughni-fi-ilm-al-nahw
  name:
    ar: المغني في علم النحو
    en: al-Mughni fi Ilm al-Nahw
    translit: al-Mughnī fī ʻilm al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: tdv
      at: carperdi
      for:
        - name
        - author
    - work: fihrist
      at: work_3991
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-al-kashshaf-fakhr-al-din-al-jarabardi
  name:
    ar: حاشية على الكشاف لفخر الدين الجاربردي
    en: Hashiya ala al-Kashshaf li-Fakhr al-Din al-Jarabardi
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - al-kashshaf
  sources:
    - work: kahhala
      at: 1/198
      for:
        - author
      says:
        name: حواش على تفسير الكشاف
  review:
    status: model-labelled

- id: sharh-minhaj-al-baydawi-fakhr-al-din-al-jarabardi
  name:
    ar: شرح منهاج البيضاوي لفخر الدين الجاربردي
    en: Sharh Minhaj al-Baydawi li-Fakhr al-Din al-Jarabardi
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-wusul
  sources:
    - work: kahhala
      at: 1/198
      for:
        - name
        - author
  review:
    status: model-labelled
