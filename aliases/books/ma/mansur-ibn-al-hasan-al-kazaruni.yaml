- id: lataif-al-altaf
  name:
    ar: لطائف الألطاف في تحقيق التفسير ونقد الكشاف
    en: Lata'if al-Altaf fi Tahqiq al-Tafsir wa-Naqd al-Kashshaf
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 13/11
      for:
        - name
        - author
    - work: idah
      at: 2/403
      for:
        - name
        - author
  review:
    status: model-labelled
