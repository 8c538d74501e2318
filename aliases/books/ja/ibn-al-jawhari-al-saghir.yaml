- id: ithaf-al-rifaq
  name:
    ar: إتحاف الرفاق ببيان أقسام الاشتقاق
    en: Ithaf al-Rifaq bi-Bayan Aqsam al-Ishtiqaq
    translit: Itḥāf al-rifāq bi-bayān aqsām al-ishtiqāq
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - name
        - author
    - work: idah
      at: 1/18
      for:
        - name
        - author
    - work: kahhala
      at: 8/250
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cevheri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marqa-al-wusul
  name:
    ar: مرقى الوصول إلى معنى الأصولي والأصول
    en: Marqa al-Wusul ila Ma'na al-Usuli wa-l-Usul
    translit: Marqá al-wuṣūl ilá maʻná al-uṣūlī wa-al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - name
        - author
    - work: idah
      at: 2/469
      for:
        - name
        - author
    - work: kahhala
      at: 8/250
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cevheri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-dhawi-al-afham
  name:
    ar: حلية ذوي الأفهام بتحقيق دلالة العام
    en: Hilyat Dhawi al-Afham bi-Tahqiq Dalalat al-Amm
    translit: Ḥilyat dhawī al-afhām bi-taḥqīq dalālat al-ʻāmm
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/353
      for:
        - name
        - author
    - work: idah
      at: 1/420
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cevheri
      for:
        - name
        - author
  review:
    status: model-labelled
