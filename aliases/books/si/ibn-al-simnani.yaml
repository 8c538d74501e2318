- id: rawdat-al-qudat-wa-tariq-al-najat
  name:
    ar: روضة القضاة وطريق النجاة
    en: Rawdat al-Qudat wa-Tariq al-Najat
  genres:
    - governance
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 18608
  ids:
    openiti: 0499IbnSimnani.RawdatQudat
  review:
    status: model-labelled
