- id: kashf-al-murad
  name:
    ar: كشف المراد في شرح تجريد الاعتقاد
    en: Kashf al-Murad
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - كشف المراد
  relations:
    commentary-on:
      - tajrid-al-itiqad
  review:
    status: model-labelled

- id: al-bab-al-hadi-ashar
  name:
    ar: الباب الحادي عشر
    en: al-Bab al-Hadi Ashar
  genres:
    - creed
  prominence: 3
  review:
    status: model-labelled

- id: minhaj-al-karama
  name:
    ar: منهاج الكرامة في معرفة الإمامة
    en: Minhaj al-Karama
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - منهاج الكرامة
  review:
    status: model-labelled

- id: tadhkirat-al-fuqaha
  name:
    ar: تذكرة الفقهاء
    en: Tadhkirat al-Fuqaha
  genres:
    - jafari-fiqh
  prominence: 3
  review:
    status: model-labelled

- id: qawaid-al-ahkam-al-hilli
  name:
    ar: قواعد الأحكام في معرفة الحلال والحرام
    en: Qawa'id al-Ahkam fi Ma'rifat al-Halal wa al-Haram
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
