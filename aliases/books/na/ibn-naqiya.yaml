- id: al-juman-fi-tashbihat-al-quran
  name:
    ar: الجمان في تشبيهات القرآن
    en: al-Juman fi Tashbihat al-Qur'an
    translit: al-Jumān fī tashbīhāt al-Qurʼān
  genres:
    - quranic-sciences
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/594
      for:
        - name
        - author
    - work: hadiyya
      at: 1/453
      for:
        - name
        - author
    - work: kahhala
      at: 6/116
      for:
        - name
        - author
    - work: tdv
      at: ibn-nakiya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mulah-al-mumalaha
  name:
    ar: ملح الممالحة
    en: Mulah al-Mumalaha
    translit: Mulaḥ al-mumālaḥah
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/453
      for:
        - name
        - author
    - work: kahhala
      at: 5/75
      for:
        - name
        - author
  review:
    status: model-labelled
