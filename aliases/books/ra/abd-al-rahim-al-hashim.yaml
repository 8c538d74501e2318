- id: al-hadaya-li-al-muwazzafin
  name:
    ar: "الهدايا للموظفين: أحكامها وكيفية التصرف فيها"
    en: al-Hadaya li-l-Muwazzafin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 14535
      publisher: دار ابن الجوزي
      year: 1426
  review:
    status: model-labelled
