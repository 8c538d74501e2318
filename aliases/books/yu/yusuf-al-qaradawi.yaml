- id: al-halal-wa-al-haram-fi-al-islam
  name:
    ar: الحلال والحرام في الإسلام
    en: al-Halal wa-l-Haram fi al-Islam
    translit: al-Ḥalāl wa-al-ḥarām fī al-Islām
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    english-title:
      - The Lawful and the Prohibited in Islam
    english-gloss:
      - The Permitted and the Forbidden in Islam
  translations:
    - language: fr
      title: Le Licite et l'illicite en islam
    - language: de
      title: Erlaubtes und Verbotenes im Islam
    - language: tr
      title: İslam'da Helal ve Haram
    - language: id
      title: Halal dan Haram dalam Islam
    - language: ru
      title: Дозволенное и запретное в исламе
    - language: ur
      title: اسلام میں حلال و حرام
    - language: es
      title: Lo lícito y lo ilícito en el Islam
  editions:
    - publisher: مكتبة وهبة
      place: القاهرة
      volumes: 1
  review:
    status: model-labelled

- id: fiqh-al-zakat
  name:
    ar: فقه الزكاة
    en: Fiqh al-Zakat
    translit: Fiqh al-zakāh
  genres:
    - fiqh-topics
  prominence: 4
  aliases:
    english-title:
      - "Fiqh al-Zakah: A Comparative Study"
    english-gloss:
      - The Jurisprudence of Zakat
  translations:
    - language: id
      title: Hukum Zakat
    - language: tr
      title: İslam Hukukunda Zekât
  editions:
    - publisher: مؤسسة الرسالة
      place: بيروت
      volumes: 2
  review:
    status: model-labelled
