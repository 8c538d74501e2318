- id: mujam-al-shuara
  name:
    ar: معجم الشعراء
    en: Mu'jam al-Shu'ara
  genres:
    - biography
    - poetry
  prominence: 2
  editions:
    - shamela: 26552
      publisher: مكتبة القدسي
  ids:
    openiti: 0384IbnCimranMarzubani.MucjamShucara
  review:
    status: model-labelled

- id: al-muwashshah-al-marzubani
  name:
    ar: الموشح في مآخذ العلماء على الشعراء
    en: al-Muwashshah
  genres:
    - literature
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - الموشح
  editions:
    - shamela: 9427
  ids:
    openiti: 0384IbnCimranMarzubani.Muwashshah
  review:
    status: model-labelled

- id: ashar-al-nisa
  name:
    ar: أشعار النساء
    en: Ash'ar al-Nisa
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 8189
      publisher: دار عالم الكتب
  ids:
    openiti: 0384IbnCimranMarzubani.AshcarNisa
  review:
    status: model-labelled
