- id: al-mughni
  name:
    ar: المغني
    en: al-Mughni
  genres:
    - hanbali-fiqh
    - general-fiqh
  prominence: 4
  aliases:
    full-title:
      - المغني شرح مختصر الخرقي
  editions:
    - shamela: 6910
      editor: عبد الله التركي وعبد الفتاح الحلو
      canonical: true
      reason: The critical edition in fifteen volumes, the one usually cited.
    - shamela: 8463
      publisher: مكتبة القاهرة
  relations:
    commentary-on:
      - mukhtasar-al-khiraqi
  review:
    status: model-labelled

- id: al-kafi-ibn-qudama
  name:
    ar: الكافي في فقه الإمام أحمد
    en: al-Kafi fi Fiqh al-Imam Ahmad
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - الكافي
  editions:
    - shamela: 21731
  review:
    status: model-labelled

- id: al-muqni-ibn-qudama
  name:
    ar: المقنع في فقه الإمام أحمد
    en: al-Muqni
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - المقنع
  editions:
    - shamela: 19233
  review:
    status: model-labelled

- id: umdat-al-fiqh
  name:
    ar: عمدة الفقه
    en: Umdat al-Fiqh
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - العمدة
    english-title:
      - The Mainstay Concerning Jurisprudence
  editions:
    - shamela: 11315
  review:
    status: model-labelled

- id: rawdat-al-nazir
  name:
    ar: روضة الناظر وجنة المناظر
    en: Rawdat al-Nazir
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - روضة الناظر
  editions:
    - shamela: 12010
  review:
    status: model-labelled

- id: lumat-al-itiqad
  name:
    ar: لمعة الاعتقاد
    en: Lum'at al-I'tiqad
  genres:
    - creed
  prominence: 4
  aliases:
    full-title:
      - لمعة الاعتقاد الهادي إلى سبيل الرشاد
    english-title:
      - Sufficiency in Creed
  editions:
    - shamela: 30855
  review:
    status: model-labelled

- id: al-tawwabin
  name:
    ar: كتاب التوابين
    en: Kitab al-Tawwabin
  genres:
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Penitents
  editions:
    - shamela: 11317
  review:
    status: model-labelled

- id: dhamm-al-tawil
  name:
    ar: ذم التأويل
    en: Dhamm al-Ta'wil
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6425
  review:
    status: model-labelled

- id: tahrim-al-nazar-fi-kutub-al-kalam
  name:
    ar: تحريم النظر في كتب الكلام
    en: Tahrim al-Nazar fi Kutub al-Kalam
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - Censure of Speculative Theology
  editions:
    - shamela: 6467
  review:
    status: model-labelled

- id: ithbat-sifat-al-uluww
  name:
    ar: إثبات صفة العلو
    en: Ithbat Sifat al-Uluww
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 7268
  review:
    status: model-labelled
