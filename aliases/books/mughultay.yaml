- id: ikmal-tahdhib-al-kamal
  name:
    ar: إكمال تهذيب الكمال
    en: Ikmal Tahdhib al-Kamal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 36515
      publisher: الفاروق
      canonical: true
      reason: The twelve-volume Cairo printing, which is the one usually cited.
    - shamela: 89
      publisher: العلمية
    - shamela: 37551
      supplement: true
  relations:
    continuation-of:
      - tahdhib-al-kamal
  review:
    status: model-labelled

- id: sharh-sunan-ibn-maja-mughultay
  name:
    ar: شرح سنن ابن ماجه لمغلطاي
    en: Sharh Sunan Ibn Maja li-Mughultay
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    popular-name:
      - الإعلام بسنته
  editions:
    - shamela: 8544
      editor: عويضة
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 1158
      editor: أبو العينين
  relations:
    commentary-on:
      - sunan-ibn-majah
  review:
    status: model-labelled
