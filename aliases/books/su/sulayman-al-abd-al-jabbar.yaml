- id: al-nujum-al-zahira-fi-fiqh-al-itra-al-tahira
  name:
    ar: النجوم الزاهرة في فقه العترة الطاهرة
    en: al-Nujum al-Zahira fi Fiqh al-Itra al-Tahira
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/253
      for:
        - name
        - author
  review:
    status: model-labelled
