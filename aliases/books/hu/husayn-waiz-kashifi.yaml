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
  review:
    status: model-labelled
