- id: al-washia-musa-jar-allah
  name:
    ar: الوشيعة في نقد عقائد الشيعة
    en: al-Washi'a
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled
