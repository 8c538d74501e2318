- id: al-jami-yaqub-al-hadrami
  name:
    ar: الجامع ليعقوب الحضرمي
    en: al-Jami li-Ya'qub al-Hadrami
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/536
      for:
        - name
        - author
  review:
    status: model-labelled
