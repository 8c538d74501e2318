- id: mukhtasar-al-tuhfa-al-ithna-ashariyya
  name:
    ar: مختصر التحفة الاثني عشرية
    en: Mukhtasar al-Tuhfa al-Ithna Ashariyya
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 36091
  relations:
    abridgement-of:
      - al-tuhfa-al-ithna-ashariyya
  review:
    status: model-labelled
