- id: al-dar-al-akhira-umar-abd-al-kafi
  name:
    ar: الدار الآخرة
    en: al-Dar al-Akhira
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37011
  review:
    status: model-labelled

- id: durus-umar-abd-al-kafi
  name:
    ar: دروس الدكتور عمر عبد الكافي
    en: Durus Umar Abd al-Kafi
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37046
  review:
    status: model-labelled

- id: sharh-kitab-al-fawaid
  name:
    ar: شرح كتاب الفوائد
    en: Sharh Kitab al-Fawa'id
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37045
  relations:
    commentary-on:
      - al-fawaid-ibn-al-qayyim
  review:
    status: model-labelled

- id: muqtatafat-min-al-sira
  name:
    ar: مقتطفات من السيرة
    en: Muqtatafat min al-Sira
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 37043
  review:
    status: model-labelled
