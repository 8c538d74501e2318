- id: al-ahkam-al-sultaniyya-al-mawardi
  name:
    ar: الأحكام السلطانية
    en: al-Ahkam al-Sultaniyya
  genres:
    - governance
  prominence: 4
  aliases:
    full-title:
      - الأحكام السلطانية والولايات الدينية
    english-title:
      - The Ordinances of Government
      - The Laws of Islamic Governance
  editions:
    - shamela: 22881
  review:
    status: model-labelled

- id: adab-al-dunya-wa-al-din
  name:
    ar: أدب الدنيا والدين
    en: Adab al-Dunya wa al-Din
  genres:
    - piety
    - literature
  prominence: 4
  editions:
    - shamela: 765
  review:
    status: model-labelled

- id: al-hawi-al-kabir
  name:
    ar: الحاوي الكبير
    en: al-Hawi al-Kabir
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الحاوي
  editions:
    - shamela: 6157
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  review:
    status: model-labelled

- id: al-nukat-wa-al-uyun
  name:
    ar: النكت والعيون
    en: al-Nukat wa al-Uyun
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير الماوردي
  editions:
    - shamela: 8346
  review:
    status: model-labelled

- id: alam-al-nubuwwa-al-mawardi
  name:
    ar: أعلام النبوة
    en: A'lam al-Nubuwwa
  genres:
    - sira
    - creed
  prominence: 2
  editions:
    - shamela: 9768
  review:
    status: model-labelled

- id: al-iqna-al-mawardi
  name:
    ar: الإقناع في الفقه الشافعي
    en: al-Iqna fi al-Fiqh al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - الإقناع
  editions:
    - shamela: 6120
  review:
    status: model-labelled

- id: tashil-al-nazar
  name:
    ar: تسهيل النظر وتعجيل الظفر
    en: Tashil al-Nazar wa Ta'jil al-Zafar
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 7239
  review:
    status: model-labelled
