- id: ajnas-al-tajnis-al-hasan-ibn-muhammad-al-iraqi-al-halabi
  name:
    ar: أجناس التجنيس للحسن بن محمد العراقي الحلبي
    en: Ajnas al-Tajnis li-l-Hasan ibn Muhammad al-Iraqi al-Halabi
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kashf
      at: 1/11
      for:
        - name
        - author
  review:
    status: model-labelled
