- id: siwan-al-hikma
  name:
    ar: صوان الحكمة
    en: Siwan al-Hikma
  attribution: disputed
  attribution_note: Modern scholars question the ascription.
  genres:
    - philosophy
    - biography
  prominence: 2
  review:
    status: model-labelled
