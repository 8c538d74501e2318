- id: fadail-shahr-ramadan-li-al-zahidi
  name:
    ar: فضائل شهر رمضان للزاهدي
    en: Fada'il Shahr Ramadan li-l-Zahidi
    translit: Faḍāʼil shahr Ramaḍān lil-Zāhidī
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1446
      for:
        - author
    - work: hadiyya
      at: 2/423
      for:
        - author
    - work: kahhala
      at: 12/211
      for:
        - name
        - author
    - work: tdv
      at: zahidi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-safwa-fi-usul-al-fiqh
  name:
    ar: الصفوة في أصول الفقه
    en: al-Safwa fi Usul al-Fiqh
    translit: al-Ṣafwah fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1080
      for:
        - name
        - author
    - work: hadiyya
      at: 2/423
      for:
        - name
        - author
    - work: kahhala
      at: 12/211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-fi-al-hayd
  name:
    ar: الجامع في الحيض
    en: al-Jami fi al-Hayd
    translit: al-Jāmiʻ fī al-ḥayḍ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/577
      for:
        - name
        - author
    - work: hadiyya
      at: 2/423
      for:
        - name
        - author
    - work: kahhala
      at: 12/211
      for:
        - name
        - author
    - work: tdv
      at: zahidi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-aimma
  name:
    ar: زاد الأئمة في فضائل خصيصة الأمة
    en: Zad al-A'imma fi Fada'il Khasisat al-Umma
    translit: Zād al-aʼimmah fī faḍāʼil khaṣīṣat al-ummah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/945
      for:
        - name
        - author
    - work: hadiyya
      at: 2/423
      for:
        - name
        - author
    - work: tdv
      at: zahidi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qunyat-al-munya-li-tatmim-al-ghunya
  name:
    ar: قنية المنية لتتميم الغنية
    en: Qunyat al-Munya li-Tatmim al-Ghunya
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - قنية المنية
  sources:
    - work: hadiyya
      at: 2/423
      for:
        - name
        - author
    - work: tdv
      at: zahidi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-nasiriyya-najm-al-din-al-zahidi
  name:
    ar: الرسالة الناصرية لنجم الدين الزاهدي
    en: al-Risala al-Nasiriyya li-Najm al-Din al-Zahidi
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/423
      for:
        - name
        - author
    - work: kashf
      at: 1/895
      for:
        - name
        - author
    - work: tdv
      at: zahidi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-faraid-najm-al-din-al-zahidi
  name:
    ar: كتاب الفرائض لنجم الدين الزاهدي
    en: Kitab al-Fara'id li-Najm al-Din al-Zahidi
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 12/211
      for:
        - name
        - author
    - work: hadiyya
      at: 2/423
      for:
        - name
        - author
    - work: kashf
      at: 2/1249
      for:
        - name
        - author
  review:
    status: model-labelled
