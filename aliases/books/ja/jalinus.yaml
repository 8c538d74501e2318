- id: hilat-al-bur
  name:
    ar: حيلة البرء
    en: Hilat al-Bur
  language: grc
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Method of Medicine
  review:
    status: model-labelled

- id: manafi-al-ada
  name:
    ar: منافع الأعضاء
    en: Manafi al-A'da
  language: grc
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - On the Usefulness of the Parts of the Body
  sources:
    - work: kashf
      at: 2/1834
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sinaa-al-saghira
  name:
    ar: الصناعة الصغيرة
    en: al-Sina'a al-Saghira
  language: grc
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - The Art of Medicine
  review:
    status: model-labelled

- id: al-ada-al-alima
  name:
    ar: الأعضاء الآلمة
    en: al-A'da al-Alima
  genres:
    - medicine
  prominence: 2
  sources:
    - work: fihrist
      at: work_11457
      for:
        - name
        - author
  review:
    status: model-labelled
