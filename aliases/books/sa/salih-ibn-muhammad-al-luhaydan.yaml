- id: wujub-al-adl-wa-tahrim-al-zulm
  name:
    ar: وجوب العدل وتحريم الظلم على الناس كافة
    en: Wujub al-Adl wa-Tahrim al-Zulm
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 31475
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
  review:
    status: model-labelled
