- id: misbah-al-kafami
  name:
    ar: مصباح الكفعمي
    en: Misbah al-Kaf'ami
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - جنة الأمان الواقية
  review:
    status: model-labelled

- id: al-balad-al-amin
  name:
    ar: البلد الأمين
    en: al-Balad al-Amin
  genres:
    - piety
  prominence: 2
  review:
    status: model-labelled
