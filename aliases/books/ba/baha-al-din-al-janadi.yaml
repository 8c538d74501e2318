- id: al-suluk-fi-tabaqat-al-ulama-wa-al-muluk
  name:
    ar: السلوك في طبقات العلماء والملوك
    en: al-Suluk fi Tabaqat al-Ulama wa-l-Muluk
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6668
      publisher: مكتبة الإرشاد
  ids:
    openiti: 0732IbnYacqubJanadi.SulukFiTabaqat
  review:
    status: model-labelled
