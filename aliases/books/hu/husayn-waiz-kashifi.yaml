- id: rawdat-al-shuhada
  name:
    ar: روضة الشهداء
    en: Rawdat al-Shuhada
    translit: Rawḍat al-shuhadāʼ
  language: fa
  genres:
    - history
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - The Garden of the Martyrs
  sources:
    - work: kashf
      at: 1/926
      for:
        - name
        - author
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-i-suhayli
  name:
    ar: أنوار سهيلي
    en: Anwar-i Suhayli
    translit: Anwār-i Suhaylī
  language: fa
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - The Lights of Canopus
  translations:
    - language: tr
      title: Hümâyunnâme
  sources:
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhlaq-i-muhsini
  name:
    ar: أخلاق محسني
    en: Akhlaq-i Muhsini
  language: fa
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 1/37
      for:
        - name
        - author
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-aliyya
  name:
    ar: المواهب العلية
    en: al-Mawahib al-Aliyya
  language: fa
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير حسيني
  sources:
    - work: hadiyya
      at: 1/317
      for:
        - name
        - author
    - work: fihrist
      at: work_7245
      for:
        - author
  review:
    status: model-labelled
