- id: muhit-al-muhit
  name:
    ar: محيط المحيط
    en: Muhit al-Muhit
    translit: Muḥīṭ al-Muḥīṭ
  genres:
    - dictionaries
  prominence: 3
  sources:
    - work: hadiyya
      at: 1/233
      for:
        - name
        - author
    - work: kahhala
      at: 3/48
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dairat-al-maarif-li-al-bustani
  name:
    ar: دائرة المعارف للبستاني
    en: Da'irat al-Ma'arif li-l-Bustani
    translit: Dāʼirat al-maʻārif lil-Bustānī
  genres:
    - compendia
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/233
      for:
        - name
        - author
    - work: idah
      at: 1/442
      for:
        - name
        - author
    - work: tdv
      at: bustani-butrus-b-bulus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-hijab
  name:
    ar: كشف الحجاب في علم الحساب
    en: Kashf al-Hijab fi Ilm al-Hisab
    translit: Kashf al-ḥijāb fī ʻilm al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/233
      for:
        - name
        - author
    - work: idah
      at: 2/359
      for:
        - name
        - author
    - work: fihrist
      at: work_7648
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qutr-al-muhit
  name:
    ar: قطر المحيط
    en: Qutr al-Muhit
    translit: Quṭr al-Muḥīṭ
  role: abridger
  genres:
    - dictionaries
  prominence: 2
  relations:
    abridgement-of:
      - muhit-al-muhit
  sources:
    - work: hadiyya
      at: 1/233
      for:
        - author
    - work: tdv
      at: bustani-butrus-b-bulus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-misbah-butrus-al-bustani
  name:
    ar: مفتاح المصباح لبطرس البستاني
    en: Miftah al-Misbah li-Butrus al-Bustani
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 3/48
      for:
        - name
        - author
    - work: hadiyya
      at: 1/233
      for:
        - name
        - author
  review:
    status: model-labelled
