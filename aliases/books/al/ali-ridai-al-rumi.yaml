- id: naqd-al-masail-fi-jawab-al-sail
  name:
    ar: نقد المسائل في جواب السائل
    en: Naqd al-Masa'il fi Jawab al-Sa'il
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 7/198
      for:
        - author
      says:
        name: نقد السائل في جواب المسائل من الفتوى
    - work: hadiyya
      at: 1/755
      for:
        - author
      says:
        name: نقد السائل في جواب المسائل من الفتوى
  review:
    status: model-labelled
