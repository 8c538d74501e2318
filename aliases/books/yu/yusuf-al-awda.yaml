- id: al-saa-wa-al-diq-fi-al-abwab-al-fiqhiyya
  name:
    ar: السعة والضيق في الأبواب الفقهية
    en: al-Sa'a wa-l-Diq fi al-Abwab al-Fiqhiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 30160
  review:
    status: model-labelled
