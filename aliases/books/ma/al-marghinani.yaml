- id: al-hidaya-al-marghinani
  name:
    ar: الهداية في شرح بداية المبتدي
    en: al-Hidaya
    translit: al-Hidāyah fī sharḥ Bidāyat al-mubtadī
  genres:
    - hanafi-fiqh
  prominence: 4
  aliases:
    short-title:
      - الهداية
    english-title:
      - The Hedaya
      - The Guidance
    english-gloss:
      - "The Guide: A Commentary on the Mussulman Laws"
  translations:
    - language: ru
      title: "Хидая: комментарии мусульманского права"
  editions:
    - shamela: 11820
      editor: طلال يوسف
      publisher: دار إحياء التراث العربي
  relations:
    commentary-on:
      - bidayat-al-mubtadi
  ids:
    openiti: 0593BurhanDinFarghaniMarghinani.HidayaFiSharhBidaya
  review:
    status: model-labelled

- id: bidayat-al-mubtadi
  name:
    ar: بداية المبتدي
    en: Bidayat al-Mubtadi
    translit: Bidāyat al-mubtadī
  genres:
    - hanafi-fiqh
  prominence: 3
  editions:
    - shamela: 6170
      publisher: مكتبة ومطبعة محمد علي صبيح
  ids:
    openiti: 0593BurhanDinFarghaniMarghinani.Bidaya
  review:
    status: model-labelled
