- id: al-amali-li-al-husayn-ibn-harun-al-dabbi
  name:
    ar: الأمالي للحسين بن هارون الضبي
    en: al-Amali li-l-Husayn ibn Harun al-Dabbi
    translit: al-Amālī lil-Ḥusayn ibn Hārūn al-Ḍabbī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0398IbnHarunDabbi.Amali
  sources:
    - work: openiti
      at: 0398IbnHarunDabbi.Amali
      for:
        - name
        - author
  review:
    status: model-labelled
