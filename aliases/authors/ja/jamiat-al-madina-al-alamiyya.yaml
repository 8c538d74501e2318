id: jamiat-al-madina-al-alamiyya
name:
  ar: جامعة المدينة العالمية
  en: Jami'at al-Madina al-Alamiyya
prominence: 1
regions:
  - southeast-asia
aliases:
  exonym:
    - Al-Madinah International University
ids:
  shamela: 2414
note: A university in Malaysia; the books are its course texts.
review:
  status: model-labelled
