- id: al-fawaid-al-dhahabiyya-min-siyar-alam-al-nubala
  name:
    ar: الفوائد الذهبية من سير أعلام النبلاء
    en: al-Fawa'id al-Dhahabiyya min Siyar A'lam al-Nubala
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 17100
  relations:
    selection-from:
      - siyar-alam-al-nubala
  review:
    status: model-labelled
