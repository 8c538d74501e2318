- id: al-ghayth-al-hami
  name:
    ar: الغيث الهامع شرح جمع الجوامع
    en: al-Ghayth al-Hami
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - الغيث الهامع
  editions:
    - shamela: 14252
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  review:
    status: model-labelled
