- id: al-faraid-abd-al-karim-al-lahim
  name:
    ar: الفرائض
    en: al-Fara'id
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 31238
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421
      volumes: 1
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
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1429/2008
      volumes: 5
      canonical: true
      reason: The part on transactions, which comes first in the order of the base text.
    - shamela: 127711
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1431/2010
      volumes: 5
      supplement: true
    - shamela: 127709
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1432/2011
      volumes: 4
      supplement: true
    - shamela: 127710
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1433/2012
      volumes: 3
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
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1431/2010
  review:
    status: model-labelled
