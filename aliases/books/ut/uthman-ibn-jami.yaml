- id: al-fawaid-al-muntakhabat
  name:
    ar: الفوائد المنتخبات في شرح أخصر المختصرات
    en: al-Fawa'id al-Muntakhabat
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 13785
  relations:
    commentary-on:
      - akhsar-al-mukhtasarat
  ids:
    openiti: 1240CuthmanIbnJamic.FawaidMuntakhabat
  review:
    status: model-labelled
