- id: al-ahkam-al-sultaniyya-al-mawardi
  name:
    ar: الأحكام السلطانية
    en: al-Ahkam al-Sultaniyya
    translit: al-Aḥkām al-sulṭānīyah
  genres:
    - governance
  prominence: 4
  aliases:
    full-title:
      - الأحكام السلطانية والولايات الدينية
    english-title:
      - The Ordinances of Government
      - The Laws of Islamic Governance
    english-gloss:
      - The Rules of Governance
      - The Ordinances of Government and Religious Offices
  translations:
    - language: fr
      title: Les Statuts gouvernementaux
    - language: tr
      title: İslâm'da Hilâfet ve Devlet Hukuku
  editions:
    - shamela: 22881
      publisher: دار الحديث
  ids:
    openiti: 0450AbuHasanMawardi.AhkamSultaniyya
  review:
    status: model-labelled

- id: adab-al-dunya-wa-al-din
  name:
    ar: أدب الدنيا والدين
    en: Adab al-Dunya wa al-Din
    translit: Adab al-dunyā wa-al-dīn
  genres:
    - piety
    - literature
  prominence: 4
  aliases:
    english-gloss:
      - The Ethics of Religion and of This World
      - The Etiquette of Worldly and Religious Life
  translations:
    - language: tr
      title: Edebü'd-Dünyâ ve'd-Dîn
  editions:
    - shamela: 765
  ids:
    openiti: 0450AbuHasanMawardi.AdabDunyaWaDin
  review:
    status: model-labelled

- id: al-hawi-al-kabir
  name:
    ar: الحاوي الكبير
    en: al-Hawi al-Kabir
    translit: al-Ḥāwī al-kabīr
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الحاوي
  editions:
    - shamela: 6157
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  ids:
    openiti: 0450AbuHasanMawardi.HawiKabir
  review:
    status: model-labelled

- id: al-nukat-wa-al-uyun
  name:
    ar: النكت والعيون
    en: al-Nukat wa al-Uyun
    translit: al-Nukat wa-al-ʻuyūn
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير الماوردي
  editions:
    - shamela: 8346
      publisher: دار الكتب العلمية
  ids:
    openiti: 0450AbuHasanMawardi.NukatWaCuyun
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
  ids:
    openiti: 0450AbuHasanMawardi.IqnacFiFiqh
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
      publisher: دار النهضة العربية
  ids:
    openiti: 0450AbuHasanMawardi.TashilNazar
  review:
    status: model-labelled

- id: al-amthal-wa-al-hikam
  name:
    ar: الأمثال والحكم
    en: al-Amthal wa-l-Hikam
  genres:
    - literature
    - piety
  prominence: 2
  editions:
    - shamela: 16759
  ids:
    openiti: 0450AbuHasanMawardi.AmthalWaHikam
  review:
    status: model-labelled

- id: durar-al-suluk-fi-siyasat-al-muluk
  name:
    ar: درر السلوك في سياسة الملوك
    en: Durar al-Suluk fi Siyasat al-Muluk
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 7242
      editor: فؤاد عبد المنعم أحمد
      publisher: دار الوطن
  ids:
    openiti: 0450AbuHasanMawardi.DurarSuluk
  review:
    status: model-labelled
