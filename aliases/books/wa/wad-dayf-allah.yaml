- id: tabaqat-wad-dayf-allah
  name:
    ar: طبقات ود ضيف الله
    en: Tabaqat Wad Dayf Allah
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
