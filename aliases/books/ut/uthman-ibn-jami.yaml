- id: al-fawaid-al-muntakhabat
  name:
    ar: الفوائد المنتخبات في شرح أخصر المختصرات
    en: al-Fawa'id al-Muntakhabat
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 13785
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1424/2003
      volumes: 4
  relations:
    commentary-on:
      - akhsar-al-mukhtasarat
  ids:
    openiti: 1240CuthmanIbnJamic.FawaidMuntakhabat
  sources:
    - work: openiti
      at: 1240CuthmanIbnJamic.FawaidMuntakhabat
      for:
        - author
    - work: shamela
      at: "13785"
      for:
        - name
        - author
  review:
    status: model-labelled
