- id: mukhtasar-al-ibarat-li-mujam-mustalahat-al-qiraat
  name:
    ar: مختصر العبارات لمعجم مصطلحات القراءات
    en: Mukhtasar al-Ibarat li-Mu'jam Mustalahat al-Qira'at
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 30049
      publisher: دار الحضارة
      place: الرياض
      year: 1429/2008
  review:
    status: model-labelled
