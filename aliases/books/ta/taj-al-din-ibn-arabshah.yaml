- id: al-jawhar-al-munaddad-fi-ilm-al-khalil-ibn-ahmad
  name:
    ar: الجوهر المنضد في علم الخليل بن أحمد
    en: al-Jawhar al-Munaddad fi Ilm al-Khalil ibn Ahmad
    translit: al-Jawhar al-munaḍḍad fī ʻilm al-Khalīl ibn Aḥmad
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 1/620
      for:
        - name
        - author
    - work: hadiyya
      at: 1/640
      for:
        - name
        - author
    - work: kahhala
      at: 6/219
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-kalim
  name:
    ar: شفاء الكليم في مدح النبي الكريم
    en: Shifa al-Kalim fi Madh al-Nabi al-Karim
    translit: Shifāʼ al-kalīm fī madḥ al-Nabī al-karīm
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1056
      for:
        - author
    - work: hadiyya
      at: 1/640
      for:
        - author
    - work: kahhala
      at: 6/219
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-irshad-al-mufid-li-khalis-al-tawhid
  name:
    ar: الإرشاد المفيد لخالص التوحيد
    en: al-Irshad al-Mufid li-Khalis al-Tawhid
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/219
      for:
        - author
    - work: hadiyya
      at: 1/640
      for:
        - name
        - author
    - work: kashf
      at: 1/67
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-insaf-fi-al-khilafiyyat
  name:
    ar: دلائل الإنصاف في الخلافيات
    en: Dala'il al-Insaf fi al-Khilafiyyat
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/219
      for:
        - name
        - author
    - work: hadiyya
      at: 1/640
      for:
        - author
      says:
        name: دلائل الانصاف
    - work: kashf
      at: 1/759
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-raid-fi-ilm-al-faraid
  name:
    ar: روضة الرائض في علم الفرائض
    en: Rawdat al-Ra'id fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 6/219
      for:
        - name
        - author
    - work: hadiyya
      at: 1/640
      for:
        - name
        - author
  review:
    status: model-labelled
