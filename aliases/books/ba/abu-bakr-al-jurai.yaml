- id: tuhfat-al-raki-wa-al-sajid
  name:
    ar: تحفة الراكع والساجد بأحكام المساجد
    en: Tuhfat al-Raki wa-l-Sajid
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 17419
  ids:
    openiti: 0883AbuBakrJuraci.TuhfatRakic
  review:
    status: model-labelled

- id: sharh-mukhtasar-usul-al-fiqh
  name:
    ar: شرح مختصر أصول الفقه
    en: Sharh Mukhtasar Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 127717
  relations:
    commentary-on:
      - al-mukhtasar-fi-usul-al-fiqh-ibn-al-lahham
  ids:
    openiti: 0883AbuBakrJuraci.SharhMukhtasarUsulFiqh
  review:
    status: model-labelled
