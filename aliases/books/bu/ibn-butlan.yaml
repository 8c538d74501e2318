- id: taqwim-al-sihha
  name:
    ar: تقويم الصحة
    en: Taqwim al-Sihha
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Tacuinum Sanitatis
  sources:
    - work: kashf
      at: 1/469
      for:
        - name
        - author
    - work: hadiyya
      at: 2/423
      for:
        - name
        - author
    - work: kahhala
      at: 12/210
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dawat-al-atibba
  name:
    ar: دعوة الأطباء
    en: Da'wat al-Atibba
  genres:
    - medicine
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Doctors' Dinner Party
  sources:
    - work: kashf
      at: 1/756
      for:
        - name
        - author
    - work: hadiyya
      at: 2/423
      for:
        - name
        - author
    - work: kahhala
      at: 12/210
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-jamia-li-funun-nafia-fi-shira-al-raqiq
  name:
    ar: رسالة جامعة لفنون نافعة في شرى الرقيق وتقليب العبيد
    en: Risala Jami'a li-Funun Nafi'a fi Shira al-Raqiq
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - رسالة في شرى الرقيق وتقليب العبيد
  editions:
    - shamela: 972
  sources:
    - work: kahhala
      at: 12/210
      for:
        - author
  review:
    status: model-labelled
