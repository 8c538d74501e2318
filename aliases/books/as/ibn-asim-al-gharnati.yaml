- id: tuhfat-al-hukkam
  name:
    ar: تحفة الحكام في نكت العقود والأحكام
    en: Tuhfat al-Hukkam
    translit: Tuḥfat al-ḥukkām fī nukat al-ʻuqūd wa-al-aḥkām
  genres:
    - maliki-fiqh
    - governance
  prominence: 3
  aliases:
    short-title:
      - تحفة الحكام
    popular-name:
      - العاصمية
      - تحفة ابن عاصم
  translations:
    - language: fr
      title: "Traité de droit musulman: la Tohfat d'Ebn Acem"
  editions:
    - shamela: 6532
      editor: محمد عبد السلام محمد
      publisher: دار الآفاق العربية
      place: القاهرة
      year: 1432/2011
      volumes: 1
  ids:
    openiti: 0829IbnCasimGharnati.TuhfatHukkam
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
    - work: zirikli
      at: ابن عاصم الغرناطي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadaiq-al-azahir
  name:
    ar: حدائق الأزاهر
    en: Hada'iq al-Azahir
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5406
  ids:
    openiti: 0829IbnCasimGharnati.HadaiqAzahir
  sources:
    - work: zirikli
      at: ابن عاصم الغرناطي
      for:
        - name
        - author
    - work: openiti
      at: 0829IbnCasimGharnati.HadaiqAzahir
      for:
        - author
    - work: shamela
      at: "5406"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amal-al-marqub
  name:
    ar: الأمل المرقوب في قراءة يعقوب
    en: al-Amal al-Marqub fi Qira'at Ya'qub
    translit: al-Amal al-marqūb fī qirāʼat Yaʻqūb
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
    - work: idah
      at: 1/127
      for:
        - name
        - author
    - work: kahhala
      at: 11/290
      for:
        - name
        - author
    - work: tdv
      at: ibn-asim-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nayl-al-muna-fi-ikhtisar-al-muwafaqat
  name:
    ar: نيل المنى في اختصار الموافقات
    en: Nayl al-Muna fi Ikhtisar al-Muwafaqat
    translit: Nayl al-muná fī ikhtiṣār al-Muwāfaqāt
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    versification-of:
      - al-muwafaqat
  sources:
    - work: kahhala
      at: 11/290
      for:
        - name
        - author
  review:
    status: model-labelled

- id: murtaqa-al-wusul
  name:
    ar: مرتقى الوصول إلى الضروري من الأصول
    en: Murtaqa al-Wusul ila al-Daruri min al-Usul
    translit: Murtaqá al-wuṣūl ilá al-ḍarūrī min al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    popular-name:
      - مرتقى الوصول إلى علم الأصول
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
    - work: idah
      at: 2/465
      for:
        - name
        - author
    - work: kahhala
      at: 10/116
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-maani
  name:
    ar: إيضاح المعاني في القراءات الثماني
    en: Idah al-Ma'ani fi al-Qira'at al-Thamani
    translit: Īḍāḥ al-maʻānī fī al-qirāʼāt al-thamānī
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - name
        - author
    - work: idah
      at: 1/157
      for:
        - name
        - author
    - work: kahhala
      at: 11/290
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahya-al-wusul
  name:
    ar: مهيع الوصول
    en: Mahya al-Wusul
    translit: Mahyaʻ al-wuṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  ids:
    openiti: 0829IbnCasimGharnati.MuhicWusul
  sources:
    - work: openiti
      at: 0829IbnCasimGharnati.MuhicWusul
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-ghawamid-fi-ilm-al-faraid
  name:
    ar: إيضاح الغوامض في علم الفرائض
    en: Idah al-Ghawamid fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/185
      for:
        - author
      says:
        name: ايضاح الغوامض في الفرائض
    - work: idah
      at: 1/155
      for:
        - name
        - author
  review:
    status: model-labelled
