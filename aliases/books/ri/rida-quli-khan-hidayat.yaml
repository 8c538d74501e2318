- id: rawdat-al-safa-yi-nasiri
  name:
    ar: روضة الصفاي ناصري
    en: Rawdat al-Safa-yi Nasiri
    translit: Rawḍat al-ṣafā-yi Nāṣirī
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: riza-kuli-han
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-fusaha
  name:
    ar: مجمع الفصحاء
    en: Majma al-Fusaha
    translit: Majmaʻ al-fuṣaḥāʼ
  language: fa
  genres:
    - biography
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: riza-kuli-han
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riyad-al-arifin
  name:
    ar: رياض العارفين
    en: Riyad al-Arifin
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 4/163
      for:
        - name
        - author
    - work: tdv
      at: riza-kuli-han
      for:
        - name
        - author
  review:
    status: model-labelled
