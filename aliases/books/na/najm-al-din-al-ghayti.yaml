- id: al-ibtihaj-bi-al-kalam
  name:
    ar: الابتهاج بالكلام على الإسراء والمعراج
    en: al-Ibtihaj bi-l-Kalam ala al-Isra wa-l-Mi'raj
    translit: al-Ibtihāj bi-al-kalām ʻalá al-isrāʼ wa-al-miʻrāj
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
    - work: idah
      at: 2/261
      for:
        - name
        - author
    - work: kahhala
      at: 8/293
      for:
        - name
        - author
    - work: fihrist
      at: work_7662
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tayidat-al-aliyya
  name:
    ar: التأييدات العلية للأوقاف المصرية
    en: al-Ta'yidat al-Aliyya li-l-Awqaf al-Misriyya
    translit: al-Taʼyīdāt al-ʻalīyah lil-awqāf al-Miṣrīyah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/336
      for:
        - name
        - author
    - work: hadiyya
      at: 2/253
      for:
        - name
        - author
    - work: kahhala
      at: 8/293
      for:
        - name
        - author
  review:
    status: model-labelled
