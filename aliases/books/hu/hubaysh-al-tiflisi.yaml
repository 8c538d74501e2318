- id: kamil-al-tabir
  name:
    ar: كامل التعبير
    en: Kamil al-Ta'bir
  language: fa
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/263
      for:
        - name
        - author
    - work: fihrist
      at: work_640
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qanun-al-adab
  name:
    ar: قانون الأدب
    en: Qanun al-Adab
    translit: Qānūn al-adab
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 2/1310
      for:
        - name
        - author
    - work: hadiyya
      at: 1/263
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_4304
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: taqwim-al-adwiya-al-mufrada
  name:
    ar: تقويم الأدوية المفردة
    en: Taqwim al-Adwiya al-Mufrada
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/263
      for:
        - name
        - author
    - work: fihrist
      at: work_21134
      for:
        - name
        - author
    - work: kashf
      at: 1/467
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-al-sinaat
  name:
    ar: بيان الصناعات
    en: Bayan al-Sina'at
  language: fa
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/263
      for:
        - name
        - author
    - work: kashf
      at: 1/261
      for:
        - name
        - author
  review:
    status: model-labelled
