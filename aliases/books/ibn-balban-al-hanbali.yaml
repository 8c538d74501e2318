- id: akhsar-al-mukhtasarat
  name:
    ar: أخصر المختصرات
    en: Akhsar al-Mukhtasarat
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    english-gloss:
      - The Supreme Synopsis
  editions:
    - shamela: 6084
      editor: العجمي
      canonical: true
      reason: A widely used edition.
    - shamela: 147656
      publisher: ركائز
  review:
    status: model-labelled
