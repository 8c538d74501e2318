- id: al-dharia-ila-tasanif-al-shia
  name:
    ar: الذريعة إلى تصانيف الشيعة
    en: al-Dhari'a ila Tasanif al-Shi'a
  genres:
    - bibliography
  prominence: 3
  review:
    status: model-labelled
