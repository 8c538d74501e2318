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
