- id: al-insaf-al-mardawi
  name:
    ar: الإنصاف في معرفة الراجح من الخلاف
    en: al-Insaf fi Ma'rifat al-Rajih min al-Khilaf
    translit: al-Inṣāf fī maʻrifat al-rājiḥ min al-khilāf
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - الإنصاف
  editions:
    - shamela: 21609
      editor: الفقي
      canonical: true
      reason: The twelve-volume printing whose volume and page numbers are usually cited.
    - shamela: 19228
      editor: التركي
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0885CalaDinMardawi.Insaf
  review:
    status: model-labelled

- id: tahrir-al-manqul
  name:
    ar: تحرير المنقول وتهذيب علم الأصول
    en: Tahrir al-Manqul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - تحرير المنقول
  editions:
    - shamela: 16983
  ids:
    openiti: 0885CalaDinMardawi.TahrirManqul
  review:
    status: model-labelled

- id: al-tahbir-sharh-al-tahrir
  name:
    ar: التحبير شرح التحرير
    en: al-Tahbir Sharh al-Tahrir
    translit: al-Taḥbīr sharḥ al-Taḥrīr
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 6336
      publisher: مكتبة الرشد
  relations:
    commentary-on:
      - tahrir-al-manqul
  ids:
    openiti: 0885CalaDinMardawi.TahbirSharhTahrir
  review:
    status: model-labelled

- id: al-tanqih-al-mushbi
  name:
    ar: التنقيح المشبع في تحرير أحكام المقنع
    en: al-Tanqih al-Mushbi
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - التنقيح المشبع
  editions:
    - shamela: 709
  relations:
    abridgement-of:
      - al-insaf-al-mardawi
  review:
    status: model-labelled
