- id: ahadith-muntaqat-fi-gharaib-alfaz-rasul-allah
  name:
    ar: أحاديث منتقاة في غرائب ألفاظ رسول الله مما يحتاج إلى استعماله
    en: Ahadith Muntaqat fi Ghara'ib Alfaz Rasul Allah
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29727
  ids:
    openiti: 0374IbnHusaynAzdi.AhadithMuntaqat
  review:
    status: model-labelled

- id: asma-man-yurafu-bi-kunyatihi
  name:
    ar: أسماء من يعرف بكنيته
    en: Asma Man Yu'rafu bi-Kunyatihi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5779
      editor: أبو عبد الرحمن إقبال
      publisher: الدار السلفية
  review:
    status: model-labelled

- id: al-kuna-li-man-la-yurafu-lahu-ism
  name:
    ar: الكنى لمن لا يعرف له اسم
    en: al-Kuna li-Man La Yu'rafu lahu Ism
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26895
      publisher: الدار السلفية
  ids:
    openiti: 0374IbnHusaynAzdi.KunaLiManLaYucrafLahuIsm
  review:
    status: model-labelled

- id: al-makhzun-fi-ilm-al-hadith
  name:
    ar: المخزون في علم الحديث
    en: al-Makhzun fi Ilm al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1458
      editor: محمد إقبال محمد إسحاق السلفي
      publisher: الدار العلمية
  ids:
    openiti: 0374IbnHusaynAzdi.Makhzun
  review:
    status: model-labelled

- id: dhikr-ism-kull-sahabi
  name:
    ar: ذكر اسم كل صحابي ممن لا أخ له يوافق اسمه
    en: Dhikr Ism Kull Sahabi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26918
      editor: أبو شاهد ضياء الحسن محمد السلفي
      publisher: دار ابن حزم
  review:
    status: model-labelled

- id: man-wafaqa-ismuhu-ism-abihi
  name:
    ar: من وافق اسمه اسم أبيه
    en: Man Wafaqa Ismuhu Ism Abihi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26919
  review:
    status: model-labelled

- id: man-wafaqa-ismuhu-kunyat-abihi
  name:
    ar: من وافق اسمه كنية أبيه
    en: Man Wafaqa Ismuhu Kunyat Abihi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26920
      editor: باسم فيصل أحمد الجوابرة
      publisher: مركز المخطوطات والتراث
  review:
    status: model-labelled
