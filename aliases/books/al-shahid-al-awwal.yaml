- id: al-luma-al-dimashqiyya
  name:
    ar: اللمعة الدمشقية
    en: al-Lum'a al-Dimashqiyya
  genres:
    - jafari-fiqh
  prominence: 3
  review:
    status: model-labelled
