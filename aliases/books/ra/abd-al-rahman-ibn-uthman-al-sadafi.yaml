- id: al-manasik-li-abd-al-rahman-ibn-uthman-al-sadafi
  name:
    ar: المناسك لعبد الرحمن بن عثمان الصدفي
    en: al-Manasik li-Abd al-Rahman ibn Uthman al-Sadafi
    translit: al-Manāsik li-ʻAbd al-Raḥmān ibn ʻUthmān al-Ṣadafī
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 2/1830
      for:
        - name
        - author
    - work: hadiyya
      at: 1/515
      for:
        - name
        - author
    - work: kahhala
      at: 5/153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ishrat-al-nisa-li-abd-al-rahman-ibn-uthman-al-sadafi
  name:
    ar: عشرة النساء لعبد الرحمن بن عثمان الصدفي
    en: Ishrat al-Nisa li-Abd al-Rahman ibn Uthman al-Sadafi
    translit: ʻIshrat al-nisāʼ li-ʻAbd al-Raḥmān ibn ʻUthmān al-Ṣadafī
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/515
      for:
        - name
        - author
    - work: idah
      at: 2/101
      for:
        - name
        - author
    - work: kahhala
      at: 5/153
      for:
        - name
        - author
  review:
    status: model-labelled
