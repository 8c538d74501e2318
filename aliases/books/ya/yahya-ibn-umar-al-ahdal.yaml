- id: al-qawl-al-sadid-fima-uhditha
  name:
    ar: القول السديد فيما أحدث من العمارة بجامع زبيد
    en: al-Qawl al-Sadid fima Uhditha min al-Imara bi-Jami Zabid
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 13/216
      for:
        - name
        - author
    - work: hadiyya
      at: 2/534
      for:
        - name
        - author
  review:
    status: model-labelled
