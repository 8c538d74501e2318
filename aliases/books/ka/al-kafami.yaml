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
  sources:
    - work: hadiyya
      at: 1/24
      for:
        - author
  review:
    status: model-labelled

- id: al-balad-al-amin
  name:
    ar: البلد الأمين
    en: al-Balad al-Amin
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 1/192
      for:
        - name
        - author
    - work: hadiyya
      at: 1/24
      for:
        - name
        - author
  review:
    status: model-labelled
