- id: al-fath-al-qudsi
  name:
    ar: الفتح القدسي في تفسير آية الكرسي
    en: al-Fath al-Qudsi fi Tafsir Ayat al-Kursi
    translit: al-Fatḥ al-qudsī fī tafsīr Āyat al-Kursī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1233
      for:
        - name
        - author
    - work: hadiyya
      at: 1/548
      for:
        - name
        - author
    - work: idah
      at: 2/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafi-sharh-al-kafi
  name:
    ar: الوافي شرح الكافي في علمي العروض والقوافي
    en: al-Wafi Sharh al-Kafi fi Ilmay al-Arud wa-l-Qawafi
    translit: al-Wāfī sharḥ al-Kāfī fī ʻilmay al-ʻarūḍ wa-al-qawāfī
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/548
      for:
        - name
        - author
    - work: idah
      at: 2/700
      for:
        - name
        - author
    - work: kahhala
      at: 5/164
      for:
        - author
      says:
        name: الوافي شرح الكافي في العروض والقوافي
  review:
    status: model-labelled

- id: manahil-al-samar-fi-manazil-al-qamar
  name:
    ar: مناهل السمر في منازل القمر
    en: Manahil al-Samar fi Manazil al-Qamar
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/164
      for:
        - name
        - author
    - work: hadiyya
      at: 1/548
      for:
        - author
    - work: idah
      at: 2/564
      for:
        - name
        - author
  review:
    status: model-labelled

- id: baraat-al-istihlal-fima-yataallaq
  name:
    ar: براعة الاستهلال فيما يتعلق بالشهر والهلال
    en: Bara'at al-Istihlal fima Yata'allaq bi-l-Shahr wa-l-Hilal
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/548
      for:
        - name
        - author
    - work: kashf
      at: 1/238
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarsif-al-tasrif
  name:
    ar: ترصيف التصريف
    en: Tarsif al-Tasrif
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/548
      for:
        - name
        - author
    - work: idah
      at: 1/282
      for:
        - name
        - author
  review:
    status: model-labelled

- id: safw-al-rah-min-mukhtar-al-sihah
  name:
    ar: صفو الراح من مختار الصحاح
    en: Safw al-Rah min Mukhtar al-Sihah
  genres:
    - dictionaries
  prominence: 1
  relations:
    abridgement-of:
      - mukhtar-al-sihah
  sources:
    - work: hadiyya
      at: 1/548
      for:
        - name
        - author
    - work: idah
      at: 2/69
      for:
        - name
        - author
  review:
    status: model-labelled

- id: waqf-al-humam-al-munsif-inda-qawl-al-imam-abi-yusuf
  name:
    ar: وقف الهمام المنصف عند قول الإمام أبي يوسف
    en: Waqf al-Humam al-Munsif inda Qawl al-Imam Abi Yusuf
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/548
      for:
        - author
    - work: idah
      at: 2/714
      for:
        - name
        - author
  review:
    status: model-labelled
