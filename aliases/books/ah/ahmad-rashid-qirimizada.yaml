- id: al-majmua-al-fiqhiyya-fi-al-fatawa-al-hanafiyya
  name:
    ar: المجموعة الفقهية في الفتاوى الحنفية
    en: al-Majmu'a al-Fiqhiyya fi al-Fatawa al-Hanafiyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/189
      for:
        - name
        - author
  review:
    status: model-labelled
