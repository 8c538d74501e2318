- id: itr-al-majalis
  name:
    ar: عطر المجالس
    en: Itr al-Majalis
  genres:
    - piety
  prominence: 1
  aliases:
    full-title:
      - "عطر المجالس: دروس قصيرة فيما لا ينبغي للمسلم جهله"
  editions:
    - shamela: 164
      year: 1441/2020
  review:
    status: model-labelled
