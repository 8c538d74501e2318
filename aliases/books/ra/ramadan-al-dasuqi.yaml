- id: juhud-ulama-al-muslimin-fi-naqd-al-kitab-al-muqaddas
  name:
    ar: جهود علماء المسلمين في نقد الكتاب المقدس من القرن الثامن الهجري إلى العصر الحاضر
    en: Juhud Ulama al-Muslimin fi Naqd al-Kitab al-Muqaddas
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 122258
  review:
    status: model-labelled
