- id: badi-al-nizam
  name:
    ar: بديع النظام الجامع بين كتاب البزدوي والإحكام
    en: Badi al-Nizam
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - بديع النظام
    popular-name:
      - نهاية الوصول إلى علم الأصول
  editions:
    - shamela: 18570
      editor: سعد بن غرير بن مهدي السلمي
  ids:
    openiti: 0694MuzaffarDinIbnSacati.BadicNizam
  sources:
    - work: kashf
      at: 2/1991
      for:
        - author
    - work: hadiyya
      at: 1/101
      for:
        - author
  review:
    status: model-labelled

- id: majma-al-bahrayn-wa-multaqa-al-nayyirayn
  name:
    ar: مجمع البحرين وملتقى النيرين
    en: Majma al-Bahrayn wa-Multaqa al-Nayyirayn
    translit: Majmaʻ al-baḥrayn wa-multaqá al-nayyirayn
  genres:
    - hanafi-fiqh
  prominence: 3
  sources:
    - work: kashf
      at: 2/1599
      for:
        - name
        - author
    - work: hadiyya
      at: 1/101
      for:
        - author
    - work: kahhala
      at: 2/4
      for:
        - name
        - author
    - work: tdv
      at: ibnus-saati-muzafferuddin
      for:
        - name
        - author
    - work: fihrist
      at: work_1194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-mandud-fi-al-radd-ala-faylasuf-al-yahud
  name:
    ar: الدر المنضود في الرد على فيلسوف اليهود
    en: al-Durr al-Mandud fi al-Radd ala Faylasuf al-Yahud
    translit: al-Durr al-manḍūd fī al-radd ʻalá faylasūf al-Yahūd
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/734
      for:
        - name
        - author
    - work: kahhala
      at: 2/4
      for:
        - name
        - author
    - work: tdv
      at: ibnus-saati-muzafferuddin
      for:
        - name
        - author
  review:
    status: model-labelled
