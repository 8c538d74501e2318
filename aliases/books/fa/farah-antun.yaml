- id: ibn-rushd-wa-falsafatuh
  name:
    ar: ابن رشد وفلسفته
    en: Ibn Rushd wa-Falsafatuh
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled

- id: al-din-wa-al-ilm-wa-al-mal
  name:
    ar: الدين والعلم والمال
    en: al-Din wa-l-Ilm wa-l-Mal
    translit: al-Dīn wa-al-ʻilm wa-al-māl
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1340FarahAntun.DinWaCilmWaMal
  sources:
    - work: openiti
      at: 1340FarahAntun.DinWaCilmWaMal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: urushalim-al-jadida
  name:
    ar: أورشليم الجديدة
    en: Urushalim al-Jadida
    translit: Ūrushalīm al-jadīdah
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1340FarahAntun.UrashalimJadida
  sources:
    - work: openiti
      at: 1340FarahAntun.UrashalimJadida
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wahsh-al-wahsh-al-wahsh
  name:
    ar: الوحش الوحش الوحش
    en: al-Wahsh al-Wahsh al-Wahsh
    translit: al-Waḥsh al-waḥsh al-waḥsh
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1340FarahAntun.WahshWahshWahsh
  sources:
    - work: openiti
      at: 1340FarahAntun.WahshWahshWahsh
      for:
        - name
        - author
  review:
    status: model-labelled
