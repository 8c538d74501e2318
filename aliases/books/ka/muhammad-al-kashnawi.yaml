- id: bahjat-al-afaq-wa-idah-al-labs-wa
  name:
    ar: بهجة الآفاق وإيضاح اللبس والإغلاق في علم الحروف والأوفاق
    en: Bahjat al-Afaq wa-Idah al-Labs wa-l-Ighlaq fi Ilm al-Huruf wa-l-Awfaq
    translit: Bahjat al-āfāq wa-īḍāḥ al-labs wa-al-ighlāq fī ʻilm al-ḥurūf wa-al-awfāq
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/325
      for:
        - name
        - author
    - work: idah
      at: 1/199
      for:
        - author
      says:
        name: بهجة الآفاق وايضاح اللبس والاغلاق في علم الحروف والافاق
    - work: kahhala
      at: 11/258
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-manzum-wa-khulasat-al-sirr-al-maktum
  name:
    ar: الدر المنظوم وخلاصة السر المكتوم
    en: al-Durr al-Manzum wa-Khulasat al-Sirr al-Maktum
    translit: al-Durr al-manẓūm wa-khulāṣat al-Sirr al-maktūm
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/325
      for:
        - name
        - author
    - work: idah
      at: 1/452
      for:
        - name
        - author
    - work: kahhala
      at: 11/258
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-arab-min-kalam-al-arab
  name:
    ar: بلوغ الأرب من كلام العرب
    en: Bulugh al-Arab min Kalam al-Arab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 11/258
      for:
        - name
        - author
    - work: hadiyya
      at: 2/325
      for:
        - name
        - author
    - work: idah
      at: 1/195
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izalat-al-abus-an-wajh-minah-al-quddus
  name:
    ar: إزالة العبوس عن وجه منح القدوس
    en: Izalat al-Abus an Wajh Minah al-Quddus
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 11/258
      for:
        - name
        - author
    - work: hadiyya
      at: 2/325
      for:
        - name
        - author
    - work: idah
      at: 1/65
      for:
        - name
        - author
  review:
    status: model-labelled
