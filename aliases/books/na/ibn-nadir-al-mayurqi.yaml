- id: taliqa-fi-al-khilaf-ibn-nadir-al-mayurqi
  name:
    ar: تعليقة في الخلاف لابن نادر الميورقي
    en: Ta'liqa fi al-Khilaf li-Ibn Nadir al-Mayurqi
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/309
      for:
        - name
        - author
    - work: hadiyya
      at: 2/552
      for:
        - name
        - author
    - work: kashf
      at: 1/424
      for:
        - name
        - author
  review:
    status: model-labelled
