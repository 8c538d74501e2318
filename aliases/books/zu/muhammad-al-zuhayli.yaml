- id: al-qawaid-al-fiqhiyya-al-zuhayli
  name:
    ar: القواعد الفقهية وتطبيقاتها في المذاهب الأربعة
    en: al-Qawa'id al-Fiqhiyya wa-Tatbiqatuha
  genres:
    - legal-maxims
  prominence: 2
  editions:
    - shamela: 21786
      publisher: دار الفكر
      place: دمشق
      year: 1427/2006
      volumes: 2
  review:
    status: model-labelled

- id: al-wajiz-fi-usul-al-fiqh-al-zuhayli
  name:
    ar: الوجيز في أصول الفقه الإسلامي
    en: al-Wajiz fi Usul al-Fiqh al-Islami
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - الوجيز في أصول الفقه
  editions:
    - shamela: 17118
      publisher: دار الخير
      place: دمشق
      year: 1427/2006
      volumes: 2
  review:
    status: model-labelled
