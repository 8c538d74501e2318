- id: fusul-abuqrat
  name:
    ar: فصول أبقراط
    en: Fusul Abuqrat
    translit: Fuṣūl Abuqrāṭ
  language: el
  genres:
    - medicine
  prominence: 3
  aliases:
    english-title:
      - Aphorisms
  review:
    status: model-labelled

- id: taqdimat-al-marifa-li-abuqrat
  name:
    ar: تقدمة المعرفة لأبقراط
    en: Taqdimat al-Ma'rifa li-Abuqrat
  language: el
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Prognostic
  review:
    status: model-labelled
