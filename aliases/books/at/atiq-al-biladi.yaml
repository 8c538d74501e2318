- id: maalim-makka-al-tarikhiyya-wa-al-athariyya
  name:
    ar: معالم مكة التأريخية والأثرية
    en: Ma'alim Makka al-Ta'rikhiyya wa-l-Athariyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 38107
  review:
    status: model-labelled

- id: mujam-al-maalim-al-jughrafiyya-fi-al-sira-al-nabawiyya
  name:
    ar: معجم المعالم الجغرافية في السيرة النبوية
    en: Mu'jam al-Ma'alim al-Jughrafiyya fi al-Sira al-Nabawiyya
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 9777
  review:
    status: model-labelled
