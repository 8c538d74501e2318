- id: misbah-al-kafami
  name:
    ar: مصباح الكفعمي
    en: Misbah al-Kaf'ami
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - جنة الأمان الواقية
  sources:
    - work: hadiyya
      at: 1/24
      for:
        - author
  review:
    status: model-labelled

- id: al-balad-al-amin
  name:
    ar: البلد الأمين
    en: al-Balad al-Amin
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 1/192
      for:
        - name
        - author
    - work: hadiyya
      at: 1/24
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsad-al-asna-fi-sharh-al-asma-al-husna-li-al-kafami
  name:
    ar: المقصد الأسنى في شرح الأسماء الحسنى للكفعمي
    en: al-Maqsad al-Asna fi Sharh al-Asma al-Husna li-l-Kaf'ami
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/24
      for:
        - author
      says:
        name: المقصد الأسنى في شرح أسماء الله الحسنى
    - work: idah
      at: 2/546
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-hadaqat-al-badi-wa-nawr-hadiqat-al-rabi
  name:
    ar: نور حدقة البديع ونور حديقة الربيع
    en: Nur Hadaqat al-Badi wa-Nawr Hadiqat al-Rabi
    translit: Nūr ḥadaqat al-badīʻ wa-nawr ḥadīqat al-rabīʻ
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1982
      for:
        - name
        - author
    - work: hadiyya
      at: 1/24
      for:
        - name
        - author
    - work: idah
      at: 2/684
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhasabat-al-nafs-li-al-kafami
  name:
    ar: محاسبة النفس للكفعمي
    en: Muhasabat al-Nafs li-l-Kaf'ami
  genres:
    - piety
  prominence: 1
  ids:
    openiti: 0905IbnCaliTaqiDinKafcami.MuhasabatNafs
  sources:
    - work: openiti
      at: 0905IbnCaliTaqiDinKafcami.MuhasabatNafs
      for:
        - name
        - author
  review:
    status: model-labelled

- id: safwat-al-sifat-fi-sharh-dua-al-simat
  name:
    ar: صفوة الصفات في شرح دعاء السمات
    en: Safwat al-Sifat fi Sharh Du'a al-Simat
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/24
      for:
        - name
        - author
    - work: idah
      at: 2/68
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-tarifa-fi-sharh-al-sahifa
  name:
    ar: الفوائد الطريفة في شرح الصحيفة
    en: al-Fawa'id al-Tarifa fi Sharh al-Sahifa
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - al-sahifa-al-sajjadiyya
  sources:
    - work: hadiyya
      at: 1/24
      for:
        - author
    - work: idah
      at: 2/207
      for:
        - author
  review:
    status: model-labelled

- id: quradat-al-nadir-fi-al-tafsir
  name:
    ar: قراضة النضير في التفسير
    en: Quradat al-Nadir fi al-Tafsir
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/24
      for:
        - name
        - author
    - work: idah
      at: 2/222
      for:
        - name
        - author
  review:
    status: model-labelled
