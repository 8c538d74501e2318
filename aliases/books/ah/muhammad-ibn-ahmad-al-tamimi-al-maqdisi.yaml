- id: maddat-al-baqa
  name:
    ar: مادة البقاء بإصلاح فساد الهواء والتحرز من ضرر الأوباء
    en: Maddat al-Baqa bi-Islah Fasad al-Hawa wa-l-Taharruz min Darar al-Awba
    translit: Māddat al-baqāʼ bi-iṣlāḥ fasād al-hawāʼ wa-al-taḥarruz min ḍarar al-awbāʼ
  genres:
    - medicine
  prominence: 2
  aliases:
    short-title:
      - مادة البقاء
  sources:
    - work: kashf
      at: 2/1574
      for:
        - name
        - author
    - work: hadiyya
      at: 2/49
      for:
        - name
        - author
    - work: tdv
      at: temimi-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: habib-al-arus-wa-rayhan-al-nufus
  name:
    ar: حبيب العروس وريحان النفوس
    en: Habib al-Arus wa-Rayhan al-Nufus
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 8/263
      for:
        - name
        - author
    - work: hadiyya
      at: 2/49
      for:
        - name
        - author
    - work: idah
      at: 1/392
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fahs-wa-l-ikhbar
  name:
    ar: الفحص والإخبار
    en: al-Fahs wa-l-Ikhbar
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 8/263
      for:
        - name
        - author
    - work: hadiyya
      at: 2/49
      for:
        - name
        - author
    - work: idah
      at: 2/317
      for:
        - name
        - author
  review:
    status: model-labelled
