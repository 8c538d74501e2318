- id: al-dhayl-wa-al-takmila
  name:
    ar: الذيل والتكملة لكتابي الموصول والصلة
    en: al-Dhayl wa-l-Takmila
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الذيل والتكملة
  editions:
    - shamela: 17056
      canonical: true
      reason: The other row holds only the fifth volume.
    - shamela: 1030
      editor: إحسان عباس
      publisher: دار الثقافة
  relations:
    continuation-of:
      - al-sila-ibn-bashkuwal
      - tarikh-ulama-al-andalus
  ids:
    openiti: 0703IbnCabdMalikMarrakushi.DhaylWaTakmila
  review:
    status: model-labelled
