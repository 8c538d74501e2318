- id: al-tanbih-wa-al-iqaz
  name:
    ar: التنبيه والإيقاظ
    en: al-Tanbih wa-l-Iqaz
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - التنبيه والإيقاظ لما في ذيول تذكرة الحفاظ
  editions:
    - shamela: 1116
      publisher: مطبعة الترقي
      year: 1348
  ids:
    openiti: 1355AhmadTahtawi.TanbihWaIqaz
  review:
    status: model-labelled

- id: raf-al-ghawashi
  name:
    ar: رفع الغواشي عن معضلات المطول والحواشي
    en: Raf al-Ghawashi an Mu'dilat al-Mutawwal wa-l-Hawashi
    translit: Rafʻ al-ghawāshī ʻan muʻḍilāt al-Muṭawwal wa-al-ḥawāshī
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 2/119
      for:
        - name
        - author
    - work: tdv
      at: tahtavi-ahmed-rafi
      for:
        - name
        - author
  review:
    status: model-labelled
