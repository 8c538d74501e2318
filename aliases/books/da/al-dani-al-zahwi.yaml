- id: silsilat-al-athar-al-sahiha
  name:
    ar: سلسلة الآثار الصحيحة أو الصحيح المسند من أقوال الصحابة والتابعين
    en: Silsilat al-Athar al-Sahiha
  genres:
    - takhrij
  prominence: 1
  aliases:
    short-title:
      - سلسلة الآثار الصحيحة
  editions:
    - shamela: 10442
      editor: عبد الله بن صالح العبيلان
      publisher: دار الفاروق
      volumes: 2
  review:
    status: model-labelled
