- id: zubdat-al-fatawa-qara-piri-al-qaramani
  name:
    ar: زبدة الفتاوى لقره بيري القرماني
    en: Zubdat al-Fatawa li-Qara Piri al-Qaramani
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 12/133
      for:
        - name
        - author
    - work: hadiyya
      at: 2/213
      for:
        - name
        - author
    - work: idah
      at: 1/612
      for:
        - name
        - author
  review:
    status: model-labelled

- id: multaqat-sihah-al-jawhari-wa-l-mulhaq
  name:
    ar: ملتقط صحاح الجوهري والملحق بمختار الصحاح
    en: Multaqat Sihah al-Jawhari wa-l-Mulhaq bi-Mukhtar al-Sihah
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/213
      for:
        - author
    - work: kashf
      at: 2/1813
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-islah-fi-sharh-dibajat-al-misbah
  name:
    ar: الإصلاح في شرح ديباجة المصباح
    en: al-Islah fi Sharh Dibajat al-Misbah
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-misbah-fi-al-nahw
  sources:
    - work: kahhala
      at: 12/133
      for:
        - name
        - author
    - work: hadiyya
      at: 2/213
      for:
        - author
      says:
        name: الاصلاح في شرح شرح ديباجة المصباح
  review:
    status: model-labelled
