- id: taaqqubat-jamal-al-din-al-qasimi
  name:
    ar: تعقبات جمال الدين القاسمي على من سبقه من خلال كتابه محاسن التأويل
    en: Ta'aqqubat Jamal al-Din al-Qasimi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 30149
  relations:
    study-of:
      - mahasin-al-tawil
  review:
    status: model-labelled
