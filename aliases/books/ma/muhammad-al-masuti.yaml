- id: tabsirat-al-ikhwan
  name:
    ar: تبصرة الإخوان في بيان أضرار التبغ المشهور بالدخان
    en: Tabsirat al-Ikhwan fi Bayan Adrar al-Tibgh al-Mashhur bi-l-Dukhan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 10/221
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-wa-l-tabyin-fi-hurmat-al-tadkhin
  name:
    ar: الإيضاح والتبيين في حرمة التدخين
    en: al-Idah wa-l-Tabyin fi Hurmat al-Tadkhin
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 10/221
      for:
        - name
        - author
  review:
    status: model-labelled
