- id: al-dharia-ila-tasanif-al-shia
  name:
    ar: الذريعة إلى تصانيف الشيعة
    en: al-Dhari'a ila Tasanif al-Shi'a
    translit: al-Dharīʻah ilá taṣānīf al-Shīʻah
  genres:
    - bibliography
  prominence: 3
  review:
    status: model-labelled

- id: dhayl-kashf-al-zunun
  name:
    ar: ذيل كشف الظنون
    en: Dhayl Kashf al-Zunun
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 1240
  relations:
    continuation-of:
      - kashf-al-zunun
  review:
    status: model-labelled

- id: tabaqat-alam-al-shia
  name:
    ar: طبقات أعلام الشيعة
    en: Tabaqat A'lam al-Shi'a
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
