- id: al-tali-al-sharqi-fi-al-tashrih-al-diqqi
  name:
    ar: الطالع الشرقي في التشريح الدقي
    en: al-Tali al-Sharqi fi al-Tashrih al-Diqqi
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 10/105
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-anam-fi-tashrih-al-awram
  name:
    ar: إرشاد الأنام في تشريح الأورام
    en: Irshad al-Anam fi Tashrih al-Awram
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 10/105
      for:
        - name
        - author
  review:
    status: model-labelled
