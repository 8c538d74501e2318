- id: amthal-al-mutakallimin
  name:
    ar: أمثال المتكلمين من عوام المصريين
    en: Amthal al-Mutakallimin min Awamm al-Misriyyin
    translit: Amthāl al-mutakallimīn min ʻawāmm al-Miṣrīyīn
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/422
      for:
        - name
        - author
    - work: idah
      at: 1/125
      for:
        - name
        - author
    - work: kahhala
      at: 12/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-adhhan
  name:
    ar: تنوير الأذهان في الصرف والنحو والبيان
    en: Tanwir al-Adhhan fi al-Sarf wa-l-Nahw wa-l-Bayan
    translit: Tanwīr al-adhhān fī al-ṣarf wa-al-naḥw wa-al-bayān
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/422
      for:
        - name
        - author
    - work: idah
      at: 1/332
      for:
        - name
        - author
    - work: kahhala
      at: 12/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-bahiyya-fi-al-rihla-al-urubbawiyya
  name:
    ar: الدرر البهية في الرحلة الأورباوية
    en: al-Durar al-Bahiyya fi al-Rihla al-Urubbawiyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/184
      for:
        - name
        - author
    - work: idah
      at: 1/464
      for:
        - author
      says:
        name: الدرر البهية في الرحلة الاوروبية
  review:
    status: model-labelled
