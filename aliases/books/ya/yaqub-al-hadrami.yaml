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

- id: waqf-al-tamam-yaqub-al-hadrami
  name:
    ar: وقف التمام ليعقوب الحضرمي
    en: Waqf al-Tamam li-Ya'qub al-Hadrami
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 13/243
      for:
        - name
        - author
  review:
    status: model-labelled
