- id: akhlaq-i-jalali
  name:
    ar: أخلاق جلالي
    en: Akhlaq-i Jalali
    translit: Akhlāq-i Jalālī
  language: fa
  genres:
    - philosophy
  prominence: 3
  aliases:
    full-title:
      - لوامع الإشراق في مكارم الأخلاق
    english-title:
      - Practical Philosophy of the Muhammadan People
  sources:
    - work: hadiyya
      at: 2/224
      for:
        - author
    - work: fihrist
      at: work_885
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-aqaid-al-adudiyya
  name:
    ar: شرح العقائد العضدية
    en: Sharh al-Aqa'id al-Adudiyya
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-aqaid-al-adudiyya
  sources:
    - work: hadiyya
      at: 2/224
      for:
        - author
  review:
    status: model-labelled

- id: al-hujaj-al-bahira
  name:
    ar: الحجج الباهرة في إفحام الطائفة الكافرة الفاجرة
    en: al-Hujaj al-Bahira
  attribution: disputed
  attribution_note: The same text is transmitted as a work of Yusuf al-Wasiti.
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37537
      editor: عبد الله حاج علي منيب
      publisher: مكتبة الإمام البخاري
      year: 1420/2000
  sources:
    - work: shamela
      at: "37537"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zawra-li-al-dawwani
  name:
    ar: الزوراء للدواني
    en: al-Zawra li-l-Dawwani
    translit: al-Zawrāʼ lil-Dawwānī
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 2/957
      for:
        - name
        - author
    - work: hadiyya
      at: 2/224
      for:
        - name
        - author
    - work: fihrist
      at: work_5568
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-surat-al-kafirun-li-al-dawwani
  name:
    ar: تفسير سورة الكافرون للدواني
    en: Tafsir Surat al-Kafirun li-l-Dawwani
    translit: Tafsīr Sūrat al-Kāfirūn lil-Dawwānī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/450
      for:
        - name
        - author
    - work: hadiyya
      at: 2/224
      for:
        - name
        - author
  review:
    status: model-labelled
