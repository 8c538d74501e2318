- id: adab-tibb-al-muluk
  name:
    ar: آداب طب الملوك
    en: Adab Tibb al-Muluk
    translit: Ādāb ṭibb al-mulūk
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/204
      for:
        - name
        - author
    - work: kahhala
      at: 2/245
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mitran
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bustan-al-atibba-wa-rawdat-al-alibba
  name:
    ar: بستان الأطباء وروضة الألباء
    en: Bustan al-Atibba wa-Rawdat al-Alibba
    translit: Bustān al-aṭibbāʼ wa-rawḍat al-alibbāʼ
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/243
      for:
        - name
        - author
    - work: hadiyya
      at: 1/204
      for:
        - author
      says:
        name: بستان الأطباء وروضة الأولياء في النوادر لغز
    - work: kahhala
      at: 2/245
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adwiya-al-mufrada-li-ibn-al-mutran
  name:
    ar: الأدوية المفردة لابن المطران
    en: al-Adwiya al-Mufrada li-Ibn al-Mutran
    translit: al-Adwiyah al-mufradah li-Ibn al-Muṭrān
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/204
      for:
        - name
        - author
    - work: kahhala
      at: 2/245
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mitran
      for:
        - name
        - author
  review:
    status: model-labelled
