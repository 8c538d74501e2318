- id: atyab-al-nashr-fi-tafsir-al-wasaya-al-ashr
  name:
    ar: أطيب النشر في تفسير الوصايا العشر
    en: Atyab al-Nashr fi Tafsir al-Wasaya al-Ashr
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 22750
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-jaws-fi-al-mansub-ila-daws
  name:
    ar: الجوس في المنسوب إلى دوس
    en: al-Jaws fi al-Mansub ila Daws
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 36105
  disagreements:
    - about: attribution
      reason: In this title, mansub means descended from the tribe of Daws.
  review:
    status: model-labelled

- id: al-qutuf-al-daniya-fima-infarada-bihi-al-darimi
  name:
    ar: القطوف الدانية فيما انفرد به الدارمي عن الثمانية
    en: al-Qutuf al-Daniya fima Infarada bihi al-Darimi
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 132387
      editor: مرزوق بن هياس الزهراني
      year: 1428
  relations:
    selection-from:
      - sunan-al-darimi
  review:
    status: model-labelled

- id: al-nazarat-al-matia-fi-surat-al-fatiha
  name:
    ar: النظرات الماتعة في سورة الفاتحة
    en: al-Nazarat al-Mati'a fi Surat al-Fatiha
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 132391
      year: 1425/2005
  review:
    status: model-labelled

- id: al-nazarat-al-waqqada
  name:
    ar: النظرات الوقادة في خروج الحسين بن علي واستشهاده
    en: al-Nazarat al-Waqqada
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 132392
  review:
    status: model-labelled

- id: al-hadi-wa-al-muhtadi
  name:
    ar: الهادي والمهتدي
    en: al-Hadi wa-l-Muhtadi
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 36102
      year: 1437/2015
  review:
    status: model-labelled

- id: juhd-al-muhtafi-fi-amr-al-alam-al-mukhtafi
  name:
    ar: جهد المحتفي في أمر العالم المختفي
    en: Juhd al-Muhtafi fi Amr al-Alam al-Mukhtafi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 132394
      year: 1425/2005
  review:
    status: model-labelled

- id: huquq-al-mara-fi-daw-al-kitab-wa-al-sunna
  name:
    ar: حقوق المرأة في ضوء الكتاب والسنة
    en: Huquq al-Mar'a fi Daw al-Kitab wa-l-Sunna
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36118
      year: 1428/2007
  review:
    status: model-labelled

- id: sharh-musnad-al-darimi
  name:
    ar: شرح مسند الدارمي
    en: Sharh Musnad al-Darimi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 912
      year: 1442/2021
      volumes: 5
  relations:
    commentary-on:
      - sunan-al-darimi
  review:
    status: model-labelled

- id: ish-maa-al-khulafa-wa-al-muluk
  name:
    ar: عش مع الخلفاء والملوك
    en: Ish ma'a al-Khulafa wa-l-Muluk
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 132443
      year: 1437/2016
  review:
    status: model-labelled

- id: nisba-wa-mansub
  name:
    ar: نسبة ومنسوب
    en: Nisba wa-Mansub
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 132412
  review:
    status: model-labelled
