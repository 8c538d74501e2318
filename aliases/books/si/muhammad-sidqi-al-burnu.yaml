- id: al-wajiz-fi-idah-qawaid-al-fiqh-al-kulliyya
  name:
    ar: الوجيز في إيضاح قواعد الفقه الكلية
    en: al-Wajiz fi Idah Qawa'id al-Fiqh al-Kulliyya
  genres:
    - legal-maxims
  prominence: 2
  editions:
    - shamela: 8379
      publisher: دار الرسالة العالمية
      place: بيروت
      year: 1416/1996
  review:
    status: model-labelled

- id: mawsuat-al-qawaid-al-fiqhiyya
  name:
    ar: موسوعة القواعد الفقهية
    en: Mawsu'at al-Qawa'id al-Fiqhiyya
  genres:
    - legal-maxims
  prominence: 2
  editions:
    - shamela: 14596
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1424/2003
      volumes: 12
  review:
    status: model-labelled
