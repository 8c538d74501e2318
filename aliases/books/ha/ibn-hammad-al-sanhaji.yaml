- id: akhbar-bani-ubayd
  name:
    ar: أخبار بني عبيد
    en: Akhbar Bani Ubayd
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - أخبار ملوك بني عبيد وسيرتهم
  editions:
    - shamela: 6625
      editor: التهامي نقرة وعبد الحليم عويس
      publisher: دار الصحوة
      place: القاهرة
  ids:
    openiti: 0628IbnCaliSanhaji.AkhbarMuluk
  sources:
    - work: kahhala
      at: 11/4
      for:
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-fawaid-al-ahkam-li-ibn-hammad-al-sanhaji
  name:
    ar: الإعلام بفوائد الأحكام لابن حماد الصنهاجي
    en: al-I'lam bi-Fawa'id al-Ahkam li-Ibn Hammad al-Sanhaji
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: kahhala
      at: 11/4
      for:
        - name
        - author
    - work: tdv
      at: ibn-hammad-es-sanhaci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nubadh-al-muhtaja
  name:
    ar: النبذ المحتاجة في أخبار ملوك صنهاجة
    en: al-Nubadh al-Muhtaja fi Akhbar Muluk Sanhaja
    translit: al-Nubadh al-muḥtājah fī akhbār mulūk Ṣanhājah
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 11/4
      for:
        - author
    - work: tdv
      at: ibn-hammad-es-sanhaci
      for:
        - name
        - author
  review:
    status: model-labelled
