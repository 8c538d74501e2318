- id: al-abhath-al-rafia-fi-al-radd-ala-al-shia
  name:
    ar: الأبحاث الرفيعة في الرد على الشيعة
    en: al-Abhath al-Rafi'a fi al-Radd ala al-Shi'a
  genres:
    - sects
  prominence: 1
  sources:
    - work: kahhala
      at: 4/28
      for:
        - name
        - author
    - work: hadiyya
      at: 1/328
      for:
        - author
      says:
        name: الأبحاث الرفيعة في رد الشيعة
  review:
    status: model-labelled

- id: tanqih-al-madih-li-sahib-al-wajh-al-malih
  name:
    ar: تنقيح المديح لصاحب الوجه المليح
    en: Tanqih al-Madih li-Sahib al-Wajh al-Malih
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 4/28
      for:
        - name
        - author
    - work: idah
      at: 1/331
      for:
        - name
        - author
  review:
    status: model-labelled
