- id: tarikh-dimashq
  name:
    ar: تاريخ دمشق
    en: Tarikh Dimashq
  genres:
    - biography
    - history
  prominence: 4
  aliases:
    full-title:
      - تاريخ مدينة دمشق
    popular-name:
      - تاريخ ابن عساكر
    english-gloss:
      - History of Damascus
  editions:
    - shamela: 71
  review:
    status: model-labelled

- id: tabyin-kadhib-al-muftari
  name:
    ar: تبيين كذب المفتري
    en: Tabyin Kadhib al-Muftari
  genres:
    - creed
    - biography
  prominence: 3
  aliases:
    full-title:
      - تبيين كذب المفتري فيما نسب إلى الإمام أبي الحسن الأشعري
      - تبيين كذب المفتري فيما نسب إلى الأشعري
  editions:
    - shamela: 6549
  review:
    status: model-labelled
