- id: al-manhaj-al-qawim
  name:
    ar: المنهج القويم في اختصار اقتضاء الصراط المستقيم
    en: al-Manhaj al-Qawim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9859
      editor: علي بن محمد العمران
      publisher: دار عالم الفوائد
  relations:
    abridgement-of:
      - iqtida-al-sirat-al-mustaqim
  ids:
    openiti: 0778BadrDinBacli.ManhajQawim
  review:
    status: model-labelled

- id: shifa-al-alil-fi-ikhtisar-ibtal-al-tahlil
  name:
    ar: شفاء العليل في اختصار إبطال التحليل
    en: Shifa al-Alil fi Ikhtisar Ibtal al-Tahlil
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 294
  ids:
    openiti: 0778BadrDinBacli.ShifaCalil
  review:
    status: model-labelled

- id: mukhtasar-al-sarim-al-maslul
  name:
    ar: مختصر الصارم المسلول على شاتم الرسول
    en: Mukhtasar al-Sarim al-Maslul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 296
  relations:
    abridgement-of:
      - al-sarim-al-maslul
  ids:
    openiti: 0778BadrDinBacli.MukhtasarSarim
  review:
    status: model-labelled

- id: mukhtasar-al-fatawa-al-misriyya
  name:
    ar: مختصر الفتاوى المصرية
    en: Mukhtasar al-Fatawa al-Misriyya
  genres:
    - fatwas
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 6104
      publisher: الفقي
    - shamela: 32
      publisher: ركائز
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0778BadrDinBacli.MukhtasarFatawaMisriyya
  review:
    status: model-labelled
