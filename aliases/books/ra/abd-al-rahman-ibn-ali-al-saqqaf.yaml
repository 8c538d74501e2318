- id: al-nasiha-al-muhdat-li-suada-al-wulat
  name:
    ar: النصيحة المهداة لسعداء الولاة
    en: al-Nasiha al-Muhdat li-Su'ada al-Wulat
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 5/156
      for:
        - name
        - author
  review:
    status: model-labelled
