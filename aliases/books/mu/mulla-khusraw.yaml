- id: durar-al-hukkam-mulla-khusraw
  name:
    ar: درر الحكام شرح غرر الأحكام
    en: Durar al-Hukkam Sharh Ghurar al-Ahkam
    translit: Durar al-ḥukkām sharḥ Ghurar al-aḥkām
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - درر الحكام
    popular-name:
      - الدرر والغرر
  editions:
    - shamela: 11446
      publisher: دار إحياء الكتب العربية
      volumes: 2
  relations:
    commentary-on:
      - ghurar-al-ahkam
  ids:
    openiti: 0885IbnFaramurzMullaKhusraw.DurarHukkam
  sources:
    - work: hadiyya
      at: 2/211
      for:
        - name
        - author
    - work: kahhala
      at: 11/122
      for:
        - name
        - author
    - work: fihrist
      at: work_1322
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-usul
  name:
    ar: مرآة الأصول في شرح مرقاة الوصول
    en: Mir'at al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - مرآة الأصول
  relations:
    commentary-on:
      - mirqat-al-wusul
  sources:
    - work: hadiyya
      at: 2/211
      for:
        - name
        - author
    - work: fihrist
      at: work_10745
      for:
        - author
  review:
    status: model-labelled

- id: mirqat-al-wusul
  name:
    ar: مرقاة الوصول إلى علم الأصول
    en: Mirqat al-Wusul ila Ilm al-Usul
    translit: Mirqāt al-wuṣūl ilá ʻilm al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1657
      for:
        - name
        - author
    - work: hadiyya
      at: 2/211
      for:
        - author
      says:
        name: مرقاة الوصول في علم الأصول
    - work: kahhala
      at: 11/122
      for:
        - name
        - author
    - work: tdv
      at: molla-husrev
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghurar-al-ahkam
  name:
    ar: غرر الأحكام
    en: Ghurar al-Ahkam
    translit: Ghurar al-aḥkām
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1199
      for:
        - name
        - author
    - work: hadiyya
      at: 2/211
      for:
        - name
        - author
    - work: fihrist
      at: work_5089
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-al-afkar
  name:
    ar: نقد الأفكار في رد الأنظار
    en: Naqd al-Afkar fi Radd al-Anzar
    translit: Naqd al-afkār fī radd al-anẓār
  genres:
    - general
  prominence: 2
  sources:
    - work: kashf
      at: 2/1973
      for:
        - name
        - author
    - work: hadiyya
      at: 2/211
      for:
        - name
        - author
    - work: tdv
      at: molla-husrev
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-wala-li-mulla-khusraw
  name:
    ar: رسالة في الولاء لملا خسرو
    en: Risala fi al-Wala li-Mulla Khusraw
    translit: Risālah fī al-walāʼ li-Mullā Khusraw
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/899
      for:
        - name
        - author
    - work: hadiyya
      at: 2/211
      for:
        - name
        - author
    - work: tdv
      at: molla-husrev
      for:
        - name
        - author
  review:
    status: model-labelled
