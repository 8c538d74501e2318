- id: al-faraid-abd-al-karim-al-lahim
  name:
    ar: الفرائض
    en: al-Fara'id
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 31238
  review:
    status: model-labelled

- id: al-mutli-ala-daqaiq-zad-al-mustaqni
  name:
    ar: المطلع على دقائق زاد المستقنع
    en: al-Mutli ala Daqa'iq Zad al-Mustaqni
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 127708
      canonical: true
      reason: The part on transactions, which comes first in the order of the base text.
    - shamela: 127711
      supplement: true
    - shamela: 127709
      supplement: true
    - shamela: 127710
      supplement: true
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled

- id: sharh-tuhfat-ahl-al-talab
  name:
    ar: شرح تحفة أهل الطلب في تجريد أصول قواعد ابن رجب
    en: Sharh Tuhfat Ahl al-Talab
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 133350
  review:
    status: model-labelled
