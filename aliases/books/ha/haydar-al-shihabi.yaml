- id: al-ghurar-al-hisan
  name:
    ar: الغرر الحسان في تواريخ حوادث الزمان
    en: al-Ghurar al-Hisan fi Tawarikh Hawadith al-Zaman
    translit: al-Ghurar al-ḥisān fī tawārīkh ḥawādith al-zamān
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/89
      for:
        - name
        - author
  review:
    status: model-labelled
