- id: rahma-li-al-alamin-muhammad-sulayman-al-mansurfuri
  name:
    ar: رحمة للعالمين
    en: Rahma li-l-Alamin
  language: ur
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 14328
      publisher: دار السلام
      place: الرياض
  ids:
    openiti: 1348MuhammadSulaymanMansurpuri.RahmatCalamin
  review:
    status: model-labelled
