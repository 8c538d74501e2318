- id: sharh-al-mukhtasar-al-kabir
  name:
    ar: شرح المختصر الكبير
    en: Sharh al-Mukhtasar al-Kabir
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 1326
      editor: أحمد عبد الله حسن
      publisher: جمعية دار البر
      place: دبي
      volumes: 4
  relations:
    commentary-on:
      - al-mukhtasar-al-kabir-li-abd-allah-ibn-abd-al-hakam
  sources:
    - work: hadiyya
      at: 2/50
      for:
        - author
    - work: kahhala
      at: 10/241
      for:
        - author
  review:
    status: model-labelled

- id: fawaid-abi-bakr-al-abhari
  name:
    ar: فوائد أبي بكر الأبهري
    en: Fawa'id Abi Bakr al-Abhari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 22381
      editor: حسام محمد بوقريص
      publisher: دار إيلاف الدولية
      place: الكويت
      year: 1999 CE
  sources:
    - work: shamela
      at: "22381"
      for:
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-muzani-abu-bakr-al-abhari
  name:
    ar: الرد على المزني لأبي بكر الأبهري
    en: al-Radd ala al-Muzani li-Abi Bakr al-Abhari
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/241
      for:
        - name
        - author
    - work: hadiyya
      at: 2/50
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-madina-ala-makka-abu-bakr-al-abhari
  name:
    ar: فضل المدينة على مكة لأبي بكر الأبهري
    en: Fadl al-Madina ala Makka li-Abi Bakr al-Abhari
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 10/241
      for:
        - name
        - author
    - work: hadiyya
      at: 2/50
      for:
        - name
        - author
  review:
    status: model-labelled
