- id: al-itida-fi-al-dua
  name:
    ar: الاعتداء في الدعاء صور وضوابط ونماذج من الدعاء الصحيح
    en: al-I'tida fi al-Du'a
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 35622
      publisher: دار كنوز إشبيليا
  review:
    status: model-labelled
