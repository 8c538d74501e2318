- id: khitat-al-maqrizi
  name:
    ar: المواعظ والاعتبار بذكر الخطط والآثار
    en: al-Mawa'iz wa al-I'tibar
  genres:
    - history
    - geography
  prominence: 4
  aliases:
    short-title:
      - الخطط
      - المواعظ والاعتبار
    popular-name:
      - خطط المقريزي
      - الخطط المقريزية
  editions:
    - shamela: 11500
      editor: أيمن فؤاد سيد
      canonical: true
      reason: Ayman Fu'ad Sayyid's critical edition.
    - shamela: 11566
  review:
    status: model-labelled

- id: al-suluk-al-maqrizi
  name:
    ar: السلوك لمعرفة دول الملوك
    en: al-Suluk li-Ma'rifat Duwal al-Muluk
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - السلوك
  editions:
    - shamela: 6667
  review:
    status: model-labelled

- id: ittiaz-al-hunafa
  name:
    ar: اتعاظ الحنفا بأخبار الأئمة الفاطميين الخلفا
    en: Itti'az al-Hunafa
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - اتعاظ الحنفا
  editions:
    - shamela: 176
  review:
    status: model-labelled

- id: imta-al-asma
  name:
    ar: إمتاع الأسماع
    en: Imta al-Asma
  genres:
    - sira
  prominence: 2
  aliases:
    full-title:
      - إمتاع الأسماع بما للنبي من الأحوال والأموال والحفدة والمتاع
  editions:
    - shamela: 1524
  review:
    status: model-labelled

- id: tajrid-al-tawhid-al-mufid
  name:
    ar: تجريد التوحيد المفيد
    en: Tajrid al-Tawhid al-Mufid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 10045
  review:
    status: model-labelled

- id: ighathat-al-umma
  name:
    ar: إغاثة الأمة بكشف الغمة
    en: Ighathat al-Umma
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - إغاثة الأمة
    english-title:
      - Mamluk Economics
  review:
    status: model-labelled

- id: al-muqaffa-al-kabir
  name:
    ar: المقفى الكبير
    en: al-Muqaffa al-Kabir
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 145334
  review:
    status: model-labelled
