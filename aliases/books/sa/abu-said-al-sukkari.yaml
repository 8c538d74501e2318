- id: al-abyat-al-saira-li-al-sukkari
  name:
    ar: الأبيات السائرة للسكري
    en: al-Abyat al-Sa'ira li-l-Sukkari
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/5
      for:
        - name
        - author
    - work: hadiyya
      at: 1/267
      for:
        - name
        - author
    - work: kahhala
      at: 3/219
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-ashar-al-hudhaliyyin
  name:
    ar: شرح أشعار الهذليين
    en: Sharh Ash'ar al-Hudhaliyyin
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_10329
      for:
        - author
      says:
        name: اشعار الهذلیین
  review:
    status: model-labelled

- id: al-manahil-wa-l-qura
  name:
    ar: المناهل والقرى
    en: al-Manahil wa-l-Qura
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/219
      for:
        - name
        - author
    - work: hadiyya
      at: 1/267
      for:
        - name
        - author
  review:
    status: model-labelled
