- id: nihayat-al-sul
  name:
    ar: نهاية السول شرح منهاج الوصول
    en: Nihayat al-Sul
    translit: Nihāyat al-sūl sharḥ Minhāj al-wuṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - نهاية السول
  editions:
    - shamela: 7332
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - minhaj-al-wusul
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.NihayatSul
  review:
    status: model-labelled

- id: al-tamhid-al-isnawi
  name:
    ar: التمهيد في تخريج الفروع على الأصول
    en: al-Tamhid fi Takhrij al-Furu ala al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6289
      editor: محمد حسن هيتو
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.TamhidFiTakhrijFuruc
  review:
    status: model-labelled

- id: al-kawkab-al-durri
  name:
    ar: الكوكب الدري فيما يتخرج على الأصول النحوية من الفروع الفقهية
    en: al-Kawkab al-Durri
  genres:
    - legal-maxims
  prominence: 2
  editions:
    - shamela: 6280
      editor: محمد حسن عواد
      publisher: دار عمار
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.KawkabDurri
  review:
    status: model-labelled

- id: al-muhimmat-fi-sharh-al-rawda-wa-al-rafii
  name:
    ar: المهمات في شرح الروضة والرافعي
    en: al-Muhimmat fi Sharh al-Rawda wa-l-Rafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - المهمات
  editions:
    - shamela: 14580
  relations:
    commentary-on:
      - rawdat-al-talibin
      - fath-al-aziz
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.MuhimmatFiSharhRawda
  review:
    status: model-labelled

- id: al-hidaya-ila-awham-al-kifaya
  name:
    ar: الهداية إلى أوهام الكفاية
    en: al-Hidaya ila Awham al-Kifaya
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 14324
  relations:
    study-of:
      - kifayat-al-nabih
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.HidayaIlaAwham
  review:
    status: model-labelled

- id: matali-al-daqaiq
  name:
    ar: مطالع الدقائق في تحرير الجوامع والفوارق
    en: Matali al-Daqa'iq
  genres:
    - legal-maxims
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 147671
  ids:
    openiti: 0772IbnHasanJamalDinIsnawi.MatalicDaqaiq
  review:
    status: model-labelled
