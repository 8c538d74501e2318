- id: rawdat-al-safa
  name:
    ar: روضة الصفا
    en: Rawdat al-Safa
    translit: Rawḍat al-ṣafā
  language: fa
  genres:
    - history
  prominence: 3
  aliases:
    full-title:
      - روضة الصفا في سيرة الأنبياء والملوك والخلفا
    english-gloss:
      - The Garden of Purity
  sources:
    - work: hadiyya
      at: 2/222
      for:
        - name
        - author
  review:
    status: model-labelled
