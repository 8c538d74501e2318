- id: al-fiqh-al-nafi
  name:
    ar: الفقه النافع
    en: al-Fiqh al-Nafi
    translit: al-Fiqh al-nāfiʻ
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/94
      for:
        - name
        - author
    - work: kahhala
      at: 12/137
      for:
        - name
        - author
    - work: fihrist
      at: work_6146
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qanun-fi-furu-al-hanafiyya
  name:
    ar: القانون في فروع الحنفية
    en: al-Qanun fi Furu al-Hanafiyya
    translit: al-Qānūn fī furūʻ al-Ḥanafīyah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1313
      for:
        - name
        - author
    - work: hadiyya
      at: 2/94
      for:
        - name
        - author
    - work: tdv
      at: semerkandi-muhammed-b-yusuf
      for:
        - name
        - author
  review:
    status: model-labelled
