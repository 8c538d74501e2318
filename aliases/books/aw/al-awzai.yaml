- id: al-sunan-fi-al-fiqh-li-al-awzai
  name:
    ar: السنن في الفقه للأوزاعي
    en: al-Sunan fi al-Fiqh li-l-Awza'i
    translit: al-Sunan fī al-fiqh lil-Awzāʻī
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: kahhala
      at: 5/163
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-fi-al-fiqh-al-awzai
  name:
    ar: المسائل في الفقه للأوزاعي
    en: al-Masa'il fi al-Fiqh li-l-Awza'i
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/163
      for:
        - name
        - author
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
  review:
    status: model-labelled
