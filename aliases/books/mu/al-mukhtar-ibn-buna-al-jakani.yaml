- id: al-jami-bayna-al-tashil-wa-al-khulasa
  name:
    ar: الجامع بين التسهيل والخلاصة المانع من الحشو والخصاصة
    en: al-Jami bayna al-Tashil wa-l-Khulasa al-Mani min al-Hashw wa-l-Khasasa
    translit: al-Jāmiʻ bayna al-Tashīl wa-al-Khulāṣah al-māniʻ min al-ḥashw wa-al-khaṣāṣah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/423
      for:
        - name
        - author
    - work: tdv
      at: cekeni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durar-al-usul
  name:
    ar: درر الأصول
    en: Durar al-Usul
    translit: Durar al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: cekeni
      for:
        - name
        - author
  review:
    status: model-labelled
