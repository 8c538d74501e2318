- id: al-asfar-al-arbaa
  name:
    ar: الحكمة المتعالية في الأسفار العقلية الأربعة
    en: al-Hikma al-Muta'aliya
  genres:
    - philosophy
  prominence: 4
  aliases:
    short-title:
      - الحكمة المتعالية
      - الأسفار
    popular-name:
      - الأسفار الأربعة
    english-gloss:
      - The Four Journeys
      - The Transcendent Philosophy
  review:
    status: model-labelled

- id: al-mashair
  name:
    ar: المشاعر
    en: al-Masha'ir
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Book of Metaphysical Penetrations
  review:
    status: model-labelled

- id: al-shawahid-al-rububiyya
  name:
    ar: الشواهد الربوبية
    en: al-Shawahid al-Rububiyya
  genres:
    - philosophy
  prominence: 2
  aliases:
    full-title:
      - الشواهد الربوبية في المناهج السلوكية
  review:
    status: model-labelled
