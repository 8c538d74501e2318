- id: al-tadhkira-al-fakhriyya
  name:
    ar: التذكرة الفخرية
    en: al-Tadhkira al-Fakhriyya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 724
  ids:
    openiti: 0692IbnCisaBahaDinIrbili.TadhkiraFakhriyya
  sources:
    - work: openiti
      at: 0692IbnCisaBahaDinIrbili.TadhkiraFakhriyya
      for:
        - author
    - work: shamela
      at: "724"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-al-tayf
  name:
    ar: رسالة الطيف
    en: Risalat al-Tayf
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 764
  ids:
    openiti: 0692IbnCisaBahaDinIrbili.RisalatTayf
  sources:
    - work: kahhala
      at: 7/163
      for:
        - name
        - author
    - work: zirikli
      at: بهاء الدين الإربلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-ghumma-fi-marifat-al-aimma
  name:
    ar: كشف الغمة في معرفة الأئمة
    en: Kashf al-Ghumma fi Ma'rifat al-A'imma
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/714
      for:
        - name
        - author
    - work: kahhala
      at: 7/163
      for:
        - name
        - author
    - work: zirikli
      at: بهاء الدين الإربلي
      for:
        - author
  review:
    status: model-labelled

- id: al-maqamat-al-arba-baha-al-din-al-irbili
  name:
    ar: المقامات الأربع لبهاء الدين الإربلي
    en: al-Maqamat al-Arba li-Baha al-Din al-Irbili
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/163
      for:
        - name
        - author
    - work: hadiyya
      at: 1/714
      for:
        - name
        - author
    - work: idah
      at: 2/535
      for:
        - name
        - author
  review:
    status: model-labelled
