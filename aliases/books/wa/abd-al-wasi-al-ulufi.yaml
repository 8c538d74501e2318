- id: al-waz-al-nafi
  name:
    ar: الوعظ النافع
    en: al-Wa'z al-Nafi
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/638
      for:
        - name
        - author
    - work: idah
      at: 2/713
      for:
        - name
        - author
  review:
    status: model-labelled
