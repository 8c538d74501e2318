- id: al-jami-li-ma-fi-al-musannafat-al-jawami
  name:
    ar: الجامع لما في المصنفات الجوامع من أسماء الصحابة
    en: al-Jami li-Ma fi al-Musannafat al-Jawami
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 151153
      editor: مصطفى باحو
      publisher: المكتبة الإسلامية
      place: القاهرة
      year: 1430/2009
      volumes: 6
  sources:
    - work: hadiyya
      at: 1/809
      for:
        - author
    - work: kahhala
      at: 8/25
      for:
        - author
  review:
    status: model-labelled

- id: mujam-al-shuyukh-abu-musa-al-ruayni
  name:
    ar: معجم الشيوخ لأبي موسى الرعيني
    en: Mu'jam al-Shuyukh li-Abi Musa al-Ru'ayni
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/25
      for:
        - name
        - author
    - work: hadiyya
      at: 1/809
      for:
        - name
        - author
    - work: idah
      at: 2/509
      for:
        - name
        - author
  review:
    status: model-labelled
