- id: al-tawdih-wa-l-tibyan
  name:
    ar: التوضيح والتبيان في أحكام سجدات التلاوة وتعظيم القرآن
    en: al-Tawdih wa-l-Tibyan fi Ahkam Sajadat al-Tilawa wa-Ta'zim al-Qur'an
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 2/134
      for:
        - name
        - author
    - work: idah
      at: 1/339
      for:
        - name
        - author
  review:
    status: model-labelled
