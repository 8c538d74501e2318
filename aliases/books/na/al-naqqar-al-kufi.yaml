- id: qiraat-al-asha
  name:
    ar: قراءة الأعشى
    en: Qira'at al-A'sha
    translit: Qirāʼat al-Aʻshá
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/270
      for:
        - name
        - author
    - work: idah
      at: 2/221
      for:
        - name
        - author
    - work: kahhala
      at: 3/223
      for:
        - name
        - author
  review:
    status: model-labelled
