- id: al-badr-al-safir
  name:
    ar: البدر السافر عن أنس المسافر
    en: al-Badr al-Safir
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30063
  sources:
    - work: hadiyya
      at: 1/254
      for:
        - author
    - work: kahhala
      at: 3/136
      for:
        - author
  review:
    status: model-labelled

- id: al-tali-al-said
  name:
    ar: الطالع السعيد الجامع أسماء نجباء الصعيد
    en: al-Tali al-Sa'id
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الطالع السعيد
  editions:
    - shamela: 1045
      editor: سعد محمد حسن
      publisher: الدار المصرية للتأليف والترجمة
      year: 1386/1966
  ids:
    openiti: 0748Adfuwi.TalicSacid
  sources:
    - work: kashf
      at: 2/1091
      for:
        - author
    - work: kahhala
      at: 3/136
      for:
        - author
  review:
    status: model-labelled

- id: al-mufi-bi-marifat-al-tasawwuf-wa-al-sufi
  name:
    ar: الموفي بمعرفة التصوف والصوفي
    en: al-Mufi bi-Ma'rifat al-Tasawwuf wa-l-Sufi
  genres:
    - sufism
  prominence: 1
  editions:
    - shamela: 97
      editor: محمد عيسى صالحية
      publisher: مكتبة دار العروبة
      place: الكويت
      year: 1408/1988
  sources:
    - work: shamela
      at: "97"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imta-bi-ahkam-al-sama
  name:
    ar: الإمتاع بأحكام السماع
    en: al-Imta bi-Ahkam al-Sama
    translit: al-Imtāʻ bi-aḥkām al-samāʻ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/167
      for:
        - author
    - work: hadiyya
      at: 1/254
      for:
        - author
    - work: kahhala
      at: 3/136
      for:
        - author
  review:
    status: model-labelled
