- id: al-hashimiyyat-al-kumayt-ibn-zayd
  name:
    ar: الهاشميات
    en: al-Hashimiyyat
  genres:
    - poetry
  prominence: 2
  sources:
    - work: idah
      at: 2/716
      for:
        - name
        - author
  review:
    status: model-labelled
