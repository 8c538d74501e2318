- id: al-luhuf
  name:
    ar: اللهوف في قتلى الطفوف
    en: al-Luhuf
    translit: al-Luhūf fī qatlá al-Ṭufūf
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - اللهوف
    popular-name:
      - الملهوف على قتلى الطفوف
  ids:
    openiti: 0664IbnTawus.LuhufFiQatlaTufuf
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqbal-al-amal
  name:
    ar: إقبال الأعمال
    en: Iqbal al-A'mal
    translit: Iqbāl al-aʻmāl
  genres:
    - piety
  prominence: 3
  sources:
    - work: hadiyya
      at: 1/710
      for:
        - author
  review:
    status: model-labelled

- id: muhaj-al-daawat
  name:
    ar: مهج الدعوات
    en: Muhaj al-Da'awat
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1911
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-mahajja
  name:
    ar: كشف المحجة لثمرة المهجة
    en: Kashf al-Mahajja
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taraif-fi-marifat-madhahib-al-tawaif
  name:
    ar: الطرائف في معرفة مذاهب الطوائف
    en: al-Tara'if fi Ma'rifat Madhahib al-Tawa'if
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
    - work: kahhala
      at: 7/248
      for:
        - name
        - author
  review:
    status: model-labelled
