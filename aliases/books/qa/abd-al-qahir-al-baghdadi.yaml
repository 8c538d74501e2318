- id: al-farq-bayn-al-firaq
  name:
    ar: الفرق بين الفرق
    en: al-Farq bayn al-Firaq
    translit: al-Farq bayna al-firaq
  genres:
    - sects
  prominence: 4
  aliases:
    full-title:
      - الفرق بين الفرق وبيان الفرقة الناجية
    english-title:
      - Moslem Schisms and Sects
    english-gloss:
      - The Difference between the Sects
      - The Distinction between the Sects
  translations:
    - language: tr
      title: Mezhepler Arasındaki Farklar
  editions:
    - shamela: 6520
      publisher: دار الآفاق الجديدة
      place: بيروت
      year: 1977 CE
    - editor: محمد محيي الدين عبد الحميد
      publisher: مكتبة محمد علي صبيح
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0429IbnTahirBaghdadi.FarqBaynaFiraq
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-din-al-baghdadi
  name:
    ar: أصول الدين
    en: Usul al-Din
    translit: Uṣūl al-dīn
  genres:
    - creed
  prominence: 3
  review:
    status: model-labelled
