- id: mawlid-al-daybai
  name:
    ar: مولد الديبعي
    en: Mawlid al-Dayba'i
    translit: Mawlid al-Daybaʻī
  genres:
    - sira
    - piety
  prominence: 3
  aliases:
    popular-name:
      - مولد الديبع
      - Maulid Diba
  translations:
    - language: id
      title: Maulid Diba'
  review:
    status: model-labelled

- id: taysir-al-wusul-ibn-al-dayba
  name:
    ar: تيسير الوصول إلى جامع الأصول
    en: Taysir al-Wusul ila Jami al-Usul
  genres:
    - hadith-collections
  prominence: 2
  relations:
    abridgement-of:
      - jami-al-usul
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
    - work: kahhala
      at: 5/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-irba
  name:
    ar: بغية الإربة في معرفة أحكام الحسبة
    en: Bughyat al-Irba
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36128
      editor: طلال بن جميل الرفاعي
      publisher: جامعة أم القرى
      year: 1423/2002
  sources:
    - work: shamela
      at: "36128"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukaffirat-al-dhunub-wa-mujibat-al-janna
  name:
    ar: مكفرات الذنوب وموجبات الجنة
    en: Mukaffirat al-Dhunub wa-Mujibat al-Janna
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 28114
      publisher: دار الاعتصام
  ids:
    openiti: 0944IbnDaybac.MukaffiratDhunub
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - author
  review:
    status: model-labelled
