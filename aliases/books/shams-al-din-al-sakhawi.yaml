- id: fath-al-mughith
  name:
    ar: فتح المغيث بشرح ألفية الحديث
    en: Fath al-Mughith
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - فتح المغيث
  editions:
    - shamela: 5963
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  review:
    status: model-labelled

- id: al-maqasid-al-hasana
  name:
    ar: المقاصد الحسنة في بيان كثير من الأحاديث المشتهرة على الألسنة
    en: al-Maqasid al-Hasana
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - المقاصد الحسنة
  editions:
    - shamela: 23177
      editor: الخشت
      canonical: true
      reason: A widely cited printing.
    - shamela: 1263
      editor: الغماري
    - shamela: 1266
      publisher: الميمنة
  review:
    status: model-labelled

- id: al-daw-al-lami
  name:
    ar: الضوء اللامع لأهل القرن التاسع
    en: al-Daw al-Lami
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - الضوء اللامع
  editions:
    - shamela: 6675
  review:
    status: model-labelled

- id: al-qawl-al-badi
  name:
    ar: القول البديع في الصلاة على الحبيب الشفيع
    en: al-Qawl al-Badi
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - القول البديع
  editions:
    - shamela: 1391
  review:
    status: model-labelled

- id: al-ilan-bi-al-tawbikh
  name:
    ar: الإعلان بالتوبيخ لمن ذم أهل التوريخ
    en: al-I'lan bi al-Tawbikh
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - الإعلان بالتوبيخ
    full-title:
      - الإعلان بالتوبيخ لمن ذم التاريخ
  editions:
    - shamela: 34
  review:
    status: model-labelled

- id: al-jawahir-wa-al-durar
  name:
    ar: الجواهر والدرر في ترجمة شيخ الإسلام ابن حجر
    en: al-Jawahir wa al-Durar
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الجواهر والدرر
  editions:
    - shamela: 17372
  review:
    status: model-labelled

- id: al-tuhfa-al-latifa
  name:
    ar: التحفة اللطيفة في تاريخ المدينة الشريفة
    en: al-Tuhfa al-Latifa
  genres:
    - biography
    - history
  prominence: 2
  aliases:
    short-title:
      - التحفة اللطيفة
  editions:
    - shamela: 1050
      publisher: مركز دراسات المدينة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 7434
      publisher: العلمية
  review:
    status: model-labelled
