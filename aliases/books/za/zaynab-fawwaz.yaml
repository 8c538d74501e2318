- id: al-durr-al-manthur-fi-tabaqat-rabbat-al-khudur
  name:
    ar: الدر المنثور في طبقات ربات الخدور
    en: al-Durr al-Manthur fi Tabaqat Rabbat al-Khudur
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 9229
      publisher: مطبعة بولاق
      year: 1312
  ids:
    openiti: 1332ZaynabFawwaz.DurrManthur
  sources:
    - work: kahhala
      at: 4/198
      for:
        - author
    - work: zirikli
      at: زينب فواز
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rasail-al-zaynabiyya
  name:
    ar: الرسائل الزينبية
    en: al-Rasa'il al-Zaynabiyya
    translit: al-Rasāʼil al-Zaynabīyah
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 4/198
      for:
        - name
        - author
    - work: zirikli
      at: زينب فواز
      for:
        - name
        - author
    - work: tdv
      at: zeyneb-fevvaz
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-malik-qurush
  name:
    ar: الملك قورش
    en: al-Malik Qurush
    translit: al-Malik Qūrush
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1332ZaynabFawwaz.MalikKurush
  sources:
    - work: zirikli
      at: زينب فواز
      for:
        - name
        - author
    - work: openiti
      at: 1332ZaynabFawwaz.MalikKurush
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-awaqib
  name:
    ar: حسن العواقب
    en: Husn al-Awaqib
    translit: Ḥusn al-ʻawāqib
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 4/198
      for:
        - name
        - author
    - work: zirikli
      at: زينب فواز
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawa-wa-al-wafa
  name:
    ar: الهوى والوفاء
    en: al-Hawa wa-l-Wafa
    translit: al-Hawá wa-al-wafāʼ
  genres:
    - literature
  prominence: 2
  sources:
    - work: zirikli
      at: زينب فواز
      for:
        - name
        - author
  review:
    status: model-labelled
