- id: sharh-kulliyyat-al-qanun-li-al-qutb-al-misri
  name:
    ar: شرح كليات القانون للقطب المصري
    en: Sharh Kulliyyat al-Qanun li-l-Qutb al-Misri
    translit: Sharḥ Kullīyāt al-Qānūn lil-Quṭb al-Miṣrī
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - al-qanun-fi-al-tibb
  sources:
    - work: hadiyya
      at: 1/11
      for:
        - name
        - author
    - work: kahhala
      at: 1/67
      for:
        - name
        - author
    - work: fihrist
      at: work_20494
      for:
        - name
        - author
  review:
    status: model-labelled
