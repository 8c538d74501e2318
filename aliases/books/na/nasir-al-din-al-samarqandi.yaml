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

- id: al-multaqat-fi-al-fatawa-al-hanafiyya
  name:
    ar: الملتقط في الفتاوى الحنفية
    en: al-Multaqat fi al-Fatawa al-Hanafiyya
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - مآل الفتاوى
  sources:
    - work: kahhala
      at: 12/137
      for:
        - name
        - author
    - work: hadiyya
      at: 2/94
      for:
        - name
        - author
    - work: kashf
      at: 2/1813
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

- id: riyadat-al-akhlaq
  name:
    ar: رياضة الأخلاق
    en: Riyadat al-Akhlaq
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 12/137
      for:
        - name
        - author
    - work: hadiyya
      at: 2/94
      for:
        - author
    - work: kashf
      at: 1/938
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-fatawa-nasir-al-din-al-samarqandi
  name:
    ar: جامع الفتاوى لناصر الدين السمرقندي
    en: Jami al-Fatawa li-Nasir al-Din al-Samarqandi
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/94
      for:
        - name
        - author
    - work: kashf
      at: 1/565
      for:
        - name
        - author
  review:
    status: model-labelled
