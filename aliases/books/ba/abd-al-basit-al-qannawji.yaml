- id: ajib-al-bayan
  name:
    ar: عجيب البيان في علوم القرآن
    en: Ajib al-Bayan fi Ulum al-Qur'an
    translit: ʻAjīb al-bayān fī ʻulūm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/494
      for:
        - name
        - author
    - work: idah
      at: 2/94
      for:
        - author
    - work: kahhala
      at: 5/69
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-faraid-abd-al-basit-al-qannawji
  name:
    ar: زبدة الفرائض لعبد الباسط القنوجي
    en: Zubdat al-Fara'id li-Abd al-Basit al-Qannawji
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 5/69
      for:
        - name
        - author
    - work: hadiyya
      at: 1/494
      for:
        - name
        - author
  review:
    status: model-labelled
