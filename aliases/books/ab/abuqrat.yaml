- id: fusul-abuqrat
  name:
    ar: فصول أبقراط
    en: Fusul Abuqrat
    translit: Fuṣūl Abuqrāṭ
  language: grc
  genres:
    - medicine
  prominence: 3
  aliases:
    english-title:
      - Aphorisms
  sources:
    - work: fihrist
      at: work_6224
      for:
        - author
  review:
    status: model-labelled

- id: taqdimat-al-marifa-li-abuqrat
  name:
    ar: تقدمة المعرفة لأبقراط
    en: Taqdimat al-Ma'rifa li-Abuqrat
  language: grc
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Prognostic
  review:
    status: model-labelled

- id: kitab-al-ajinna-li-abuqrat
  name:
    ar: كتاب الأجنة لأبقراط
    en: Kitab al-Ajinna li-Abuqrat
    translit: Kitāb al-Ajinnah li-Abuqrāṭ
  genres:
    - medicine
  prominence: 2
  sources:
    - work: tdv
      at: hipokrat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-buthur-abuqrat
  name:
    ar: كتاب البثور لأبقراط
    en: Kitab al-Buthur li-Abuqrat
  attribution: disputed
  attribution_note: It belongs to the writings that circulated in Arabic under his name and are not held to be his.
  genres:
    - medicine
  prominence: 1
  sources:
    - work: fihrist
      at: work_5255
      for:
        - name
        - author
    - work: kashf
      at: 2/1401
      for:
        - name
        - author
  review:
    status: model-labelled
