- id: ashrat-al-saa-abd-allah-ibn-sulayman-al-ghufayli
  name:
    ar: أشراط الساعة
    en: Ashrat al-Sa'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30813
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1422
      volumes: 1
  review:
    status: model-labelled

- id: ibn-rajab-al-hanbali-wa-atharuhu
  name:
    ar: ابن رجب الحنبلي وأثره في توضيح عقيدة السلف
    en: Ibn Rajab al-Hanbali wa-Atharuhu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 117
      publisher: دار المسير
      place: الرياض
      year: 1418/1998
  review:
    status: model-labelled
