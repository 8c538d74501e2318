- id: asl-al-shia-wa-usuluha
  name:
    ar: أصل الشيعة وأصولها
    en: Asl al-Shi'a wa-Usuluha
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 9/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-majalla
  name:
    ar: تحرير المجلة
    en: Tahrir al-Majalla
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
