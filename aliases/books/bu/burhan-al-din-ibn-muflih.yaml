- id: al-mubdi
  name:
    ar: المبدع في شرح المقنع
    en: al-Mubdi fi Sharh al-Muqni
    translit: al-Mubdiʻ fī sharḥ al-Muqniʻ
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - المبدع
  editions:
    - shamela: 21619
      publisher: العلمية
      canonical: true
      reason: A widely cited printing.
    - shamela: 1262
      publisher: ركائز
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0884AbuIshaqIbnMuflih.MubdicFiSharhMuqnic
  review:
    status: model-labelled

- id: al-maqsad-al-arshad
  name:
    ar: المقصد الأرشد في ذكر أصحاب الإمام أحمد
    en: al-Maqsad al-Arshad
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - المقصد الأرشد
  editions:
    - shamela: 5890
  ids:
    openiti: 0884AbuIshaqIbnMuflih.MaqsidArshad
  review:
    status: model-labelled
