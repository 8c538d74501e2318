- id: hashiyat-al-sabban
  name:
    ar: حاشية الصبان على شرح الأشموني
    en: Hashiyat al-Sabban ala Sharh al-Ushmuni
    translit: Ḥāshiyat al-Ṣabbān ʻalá Sharḥ al-Ushmūnī
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - حاشية الصبان
  editions:
    - shamela: 11539
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1997
      volumes: 3
  relations:
    gloss-on:
      - sharh-al-ushmuni
  ids:
    openiti: 1206IbnCaliSabbanShafici.HashiyaCalaSharhAshmuni
  sources:
    - work: hadiyya
      at: 2/349
      for:
        - author
  review:
    status: model-labelled

- id: al-risala-al-bayaniyya-li-al-sabban
  name:
    ar: الرسالة البيانية للصبان
    en: al-Risala al-Bayaniyya li-l-Sabban
    translit: al-Risālah al-bayānīyah lil-Ṣabbān
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/349
      for:
        - name
        - author
    - work: kahhala
      at: 11/17
      for:
        - name
        - author
    - work: tdv
      at: sabban
      for:
        - name
        - author
  review:
    status: model-labelled

- id: isaf-al-raghibin
  name:
    ar: إسعاف الراغبين في سيرة المصطفى وفضائل أهل بيته الطاهرين
    en: Is'af al-Raghibin fi Sirat al-Mustafa wa-Fada'il Ahl Baytihi al-Tahirin
    translit: Isʻāf al-rāghibīn fī sīrat al-Muṣṭafá wa-faḍāʼil ahl baytihi al-ṭāhirīn
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/349
      for:
        - author
    - work: kahhala
      at: 11/17
      for:
        - author
  review:
    status: model-labelled

- id: al-kafiya-al-shafiya-fi-ilmay-al-arud-wa-al-qafiya
  name:
    ar: الكافية الشافية في علمي العروض والقافية
    en: al-Kafiya al-Shafiya fi Ilmay al-Arud wa-l-Qafiya
    translit: al-Kāfiyah al-shāfiyah fī ʻilmay al-ʻarūḍ wa-al-qāfiyah
  genres:
    - prosody
  prominence: 2
  sources:
    - work: tdv
      at: sabban
      for:
        - name
        - author
  review:
    status: model-labelled
