- id: tuhfat-al-raid-fi-al-faraid
  name:
    ar: تحفة الرائض في الفرائض
    en: Tuhfat al-Ra'id fi al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 8/5
      for:
        - name
        - author
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
    - work: kashf
      at: 1/366
      for:
        - name
        - author
    - work: idah
      at: 1/248
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhara-al-thamina-fi-madhhab-alim-al-madina
  name:
    ar: الجوهرة الثمينة في مذهب عالم المدينة
    en: al-Jawhara al-Thamina fi Madhhab Alim al-Madina
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/5
      for:
        - name
        - author
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
    - work: idah
      at: 1/385
      for:
        - name
        - author
  review:
    status: model-labelled
