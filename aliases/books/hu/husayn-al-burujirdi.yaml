- id: jami-ahadith-al-shia
  name:
    ar: جامع أحاديث الشيعة
    en: Jami Ahadith al-Shi'a
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled
