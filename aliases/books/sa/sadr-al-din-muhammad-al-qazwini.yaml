- id: tafrih-al-idrak
  name:
    ar: تفريح الإدراك في توضيح تشريح الأفلاك
    en: Tafrih al-Idrak fi Tawdih Tashrih al-Aflak
    translit: Tafrīḥ al-idrāk fī tawḍīḥ Tashrīḥ al-aflāk
  genres:
    - exact-sciences
  prominence: 1
  relations:
    commentary-on:
      - tashrih-al-aflak
  sources:
    - work: hadiyya
      at: 2/294
      for:
        - name
        - author
    - work: kahhala
      at: 11/224
      for:
        - author
      says:
        name: تفريح الادراك في تشريح الأفلاك لبهاء العاملي
  review:
    status: model-labelled
