- id: al-tanqih-al-wahid-fi-al-tashrih-al-khass-al-jadid
  name:
    ar: التنقيح الوحيد في التشريح الخاص الجديد
    en: al-Tanqih al-Wahid fi al-Tashrih al-Khass al-Jadid
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 10/63
      for:
        - name
        - author
    - work: idah
      at: 1/332
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanwir-fi-qawaid-al-tahdir
  name:
    ar: التنوير في قواعد التحضير
    en: al-Tanwir fi Qawa'id al-Tahdir
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 10/63
      for:
        - name
        - author
    - work: idah
      at: 1/334
      for:
        - name
        - author
  review:
    status: model-labelled
