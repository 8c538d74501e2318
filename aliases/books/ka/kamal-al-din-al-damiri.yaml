- id: hayat-al-hayawan
  name:
    ar: حياة الحيوان الكبرى
    en: Hayat al-Hayawan al-Kubra
    translit: Ḥayāt al-ḥayawān al-kubrá
  genres:
    - literature
    - other-sciences
  prominence: 3
  aliases:
    short-title:
      - حياة الحيوان
    english-title:
      - "Ad-Damiri's Hayat al-Hayawan: A Zoological Lexicon"
    english-gloss:
      - The Life of Animals
  editions:
    - shamela: 10664
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424
  ids:
    openiti: 0808MuhammadDamiri.HayatHayawanKubra
  sources:
    - work: kahhala
      at: 12/65
      for:
        - name
        - author
    - work: fihrist
      at: work_20214
      for:
        - author
  review:
    status: model-labelled

- id: al-najm-al-wahhaj
  name:
    ar: النجم الوهاج في شرح المنهاج
    en: al-Najm al-Wahhaj
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - النجم الوهاج
  editions:
    - shamela: 13783
      publisher: دار المنهاج
      place: جدة
      year: 1425/2004
      volumes: 10
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 0808MuhammadDamiri.NajmWahhaj
  sources:
    - work: kashf
      at: 2/1930
      for:
        - name
        - author
    - work: hadiyya
      at: 2/178
      for:
        - author
    - work: kahhala
      at: 12/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-lamiyyat-al-ajam
  name:
    ar: شرح لامية العجم
    en: Sharh Lamiyyat al-Ajam
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 95860
      editor: جميل عبد الله عويضة
  relations:
    commentary-on:
      - lamiyyat-al-ajam
  ids:
    openiti: 0808MuhammadDamiri.SharhLamiyyatCajam
  sources:
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: kahhala
      at: 12/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-farid-fi-ilm-al-tawhid
  name:
    ar: الجوهر الفريد في علم التوحيد
    en: al-Jawhar al-Farid fi Ilm al-Tawhid
    translit: al-Jawhar al-farīd fī ʻilm al-tawḥīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/619
      for:
        - name
        - author
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: tdv
      at: demiri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dibaja-fi-sharh-sunan-ibn-majah
  name:
    ar: الديباجة في شرح سنن ابن ماجه
    en: al-Dibaja fi Sharh Sunan Ibn Majah
    translit: al-Dībājah fī sharḥ Sunan Ibn Mājah
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sunan-ibn-majah
  sources:
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: tdv
      at: demiri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-arab-fi-kalam-hukama-al-arab
  name:
    ar: غاية الأرب في كلام حكماء العرب
    en: Ghayat al-Arab fi Kalam Hukama al-Arab
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/178
      for:
        - name
        - author
    - work: kashf
      at: 2/1190
      for:
        - name
        - author
    - work: tdv
      at: demiri
      for:
        - name
        - author
  review:
    status: model-labelled
