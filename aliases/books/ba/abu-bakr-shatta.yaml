- id: ianat-al-talibin
  name:
    ar: إعانة الطالبين على حل ألفاظ فتح المعين
    en: I'anat al-Talibin
    translit: Iʻānat al-ṭālibīn ʻalá ḥall alfāẓ Fatḥ al-Muʻīn
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - إعانة الطالبين
    popular-name:
      - حاشية إعانة الطالبين
  editions:
    - shamela: 963
      publisher: دار الفكر
      year: 1418/1997
  relations:
    gloss-on:
      - fath-al-muin
  ids:
    openiti: 1310BakriDimyati.HashiyaIcanaTalibin
  sources:
    - work: hadiyya
      at: 1/241
      for:
        - name
        - author
    - work: kahhala
      at: 6/270
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayat-al-atqiya
  name:
    ar: كفاية الأتقياء ومنهاج الأصفياء
    en: Kifayat al-Atqiya
  genres:
    - sufism
  prominence: 2
  aliases:
    short-title:
      - كفاية الأتقياء
  sources:
    - work: hadiyya
      at: 1/241
      for:
        - name
        - author
    - work: kahhala
      at: 6/270
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafhat-al-rahman
  name:
    ar: نفحة الرحمن في مناقب السيد أحمد زيني دحلان
    en: Nafhat al-Rahman fi Manaqib al-Sayyid Ahmad Zayni Dahlan
    translit: Nafḥat al-Raḥmān fī manāqib al-Sayyid Aḥmad Zaynī Daḥlān
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/241
      for:
        - name
        - author
    - work: idah
      at: 2/668
      for:
        - name
        - author
    - work: kahhala
      at: 6/270
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-bahiyya-fima-yalzam-al-mukallaf
  name:
    ar: الدرر البهية فيما يلزم المكلف من العلوم الشرعية
    en: al-Durar al-Bahiyya fima Yalzam al-Mukallaf min al-Ulum al-Shar'iyya
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 6/270
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mubram
  name:
    ar: القول المبرم في أن منع الأصول والفروع من إرثهم محرم
    en: al-Qawl al-Mubram fi Anna Man al-Usul wa-l-Furu min Irthihim Muharram
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 6/270
      for:
        - name
        - author
  review:
    status: model-labelled
