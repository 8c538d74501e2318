- id: zafarnamah-li-nizam-al-din-al-shami
  name:
    ar: ظفرنامه لنظام الدين الشامي
    en: Zafarnamah li-Nizam al-Din al-Shami
    translit: Ẓafarnāmah li-Niẓām al-Dīn al-Shāmī
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_20108
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
