- id: sharaf-al-insan
  name:
    ar: شرف الإنسان
    en: Sharaf al-Insan
    translit: Sharaf al-insān
  language: ota
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1044
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/412
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_23430
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: guy-va-chawgan-li-lamii-chalabi
  name:
    ar: كوي وجوكان للامعي جلبي
    en: Guy va Chawgan li-Lami'i Chalabi
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1524
      for:
        - name
        - author
    - work: hadiyya
      at: 2/412
      for:
        - name
        - author
    - work: fihrist
      at: work_23419
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: ibratnuma-lamii-chalabi
  name:
    ar: عبرت نما
    en: Ibrat'numa
    translit: ʻIbratʼnumā
  language: ota
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_10191
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: sham-wa-parwana-lamii-chalabi
  name:
    ar: شمع وپروانه للامعي جلبي
    en: Sham wa-Parwana li-Lami'i Chalabi
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/412
      for:
        - name
        - author
        - language
    - work: kashf
      at: 2/1064
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: farhadnama-lamii-chalabi
  name:
    ar: فرهاد نامه للامعي جلبي
    en: Farhadnama li-Lami'i Chalabi
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/412
      for:
        - name
        - author
        - language
    - work: kashf
      at: 2/1258
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: miftah-al-najat-fi-khawass-al-suwar-wa-l-ayat
  name:
    ar: مفتاح النجاة في خواص السور والآيات
    en: Miftah al-Najat fi Khawass al-Suwar wa-l-Ayat
  language: ota
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/412
      for:
        - name
        - author
    - work: kashf
      at: 2/1771
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: maqtal-al-imam-al-husayn-lamii-chalabi
  name:
    ar: مقتل الإمام الحسين للامعي جلبي
    en: Maqtal al-Imam al-Husayn li-Lami'i Chalabi
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/412
      for:
        - name
        - author
    - work: kashf
      at: 2/1794
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
