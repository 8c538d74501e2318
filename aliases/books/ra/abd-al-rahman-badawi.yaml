- id: madhahib-al-islamiyyin
  name:
    ar: مذاهب الإسلاميين
    en: Madhahib al-Islamiyyin
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled

- id: mawsuat-al-mustashriqin
  name:
    ar: موسوعة المستشرقين
    en: Mawsu'at al-Mustashriqin
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
