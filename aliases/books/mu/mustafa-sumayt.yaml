- id: mukhtasar-tuhfat-al-muhtaj
  name:
    ar: مختصر تحفة المحتاج بشرح المنهاج
    en: Mukhtasar Tuhfat al-Muhtaj
  role: abridger
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 20
      publisher: مركز النور للدراسات والأبحاث
      year: 1429/2008
      volumes: 4
  relations:
    abridgement-of:
      - tuhfat-al-muhtaj
  review:
    status: model-labelled
