- id: al-jam-wa-al-farq
  name:
    ar: الجمع والفرق
    en: al-Jam wa al-Farq
  genres:
    - legal-maxims
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 14176
  ids:
    openiti: 0438IbnYusufJuwayni.JamcWaFarq
  review:
    status: model-labelled

- id: risala-fi-ithbat-al-istiwa-wa-al-fawqiyya
  name:
    ar: رسالة في إثبات الاستواء والفوقية ومسألة الحرف والصوت في القرآن المجيد
    en: Risala fi Ithbat al-Istiwa wa-l-Fawqiyya
  attribution: disputed
  attribution_note: The same text is transmitted as a work of Imad al-Din al-Wasiti (d. 711).
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6475
      editor: أحمد معاذ بن علوان حقي
      publisher: دار طويق
  ids:
    openiti: 0438IbnYusufJuwayni.RisalaFiIthbat
  review:
    status: model-labelled

- id: mawqif-al-imam-wa-al-mamum
  name:
    ar: موقف الإمام والمأموم
    en: Mawqif al-Imam wa-l-Ma'mum
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12106
      editor: فيصل يوسف العلي
  ids:
    openiti: 0438IbnYusufJuwayni.MawqifImam
  review:
    status: model-labelled
