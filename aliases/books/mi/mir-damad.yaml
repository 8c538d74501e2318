- id: al-qabasat
  name:
    ar: القبسات
    en: al-Qabasat
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Blazing Brands
  sources:
    - work: hadiyya
      at: 2/277
      for:
        - author
  review:
    status: model-labelled

- id: al-ufuq-al-mubin
  name:
    ar: الأفق المبين
    en: al-Ufuq al-Mubin
    translit: al-Ufuq al-mubīn
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/277
      for:
        - name
        - author
    - work: idah
      at: 1/109
      for:
        - name
        - author
    - work: kahhala
      at: 9/93
      for:
        - name
        - author
    - work: fihrist
      at: work_11006
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sirat-al-mustaqim-li-mir-damad
  name:
    ar: الصراط المستقيم لمير داماد
    en: al-Sirat al-Mustaqim li-Mir Damad
    translit: al-Ṣirāṭ al-mustaqīm li-Mīr Dāmād
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/277
      for:
        - name
        - author
    - work: kahhala
      at: 11/196
      for:
        - name
        - author
    - work: fihrist
      at: work_11015
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawashih-al-samawiyya
  name:
    ar: الرواشح السماوية
    en: al-Rawashih al-Samawiyya
    translit: al-Rawāshiḥ al-samāwīyah
  genres:
    - hadith-sciences
  prominence: 2
  ids:
    openiti: 1041MirDamad.RawashihSamawiyya
  sources:
    - work: openiti
      at: 1041MirDamad.RawashihSamawiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taliqa-ala-ikhtiyar-marifat-al-rijal
  name:
    ar: التعليقة على اختيار معرفة الرجال
    en: al-Ta'liqa ala Ikhtiyar Ma'rifat al-Rijal
    translit: al-Taʻlīqah ʻalá Ikhtiyār maʻrifat al-rijāl
  genres:
    - biography
  prominence: 2
  relations:
    gloss-on:
      - rijal-al-kashshi
  ids:
    openiti: 1041MirDamad.TacliqaCalaIkhtiyarMacrifatRijal
  sources:
    - work: openiti
      at: 1041MirDamad.TacliqaCalaIkhtiyarMacrifatRijal
      for:
        - name
        - author
  review:
    status: model-labelled
